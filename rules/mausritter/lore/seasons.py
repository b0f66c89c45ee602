"""What each season may bring."""

from rules.dice import Dice
from rules.mausritter.lore.generators import NAME, Generator, Part, Result, Results, on, picked
from rules.mausritter.lore.titled import Titled, on_titled
from rules.mausritter.time.calendar import Season
from rules.tables import Table

SPRING = Table.of(
    "Spring event",
    Titled("The thaw", "High water carries off a landmark that everyone steers by"),
    Titled("The sitting hen", "A nesting bird flies at anyone who comes near her clutch"),
    Titled("Up to the axles", "A trader’s wagon is bogged down in the mire"),
    Titled("Painted wings", "Butterflies are passing through, and desperate for something sweet"),
    Titled("Garlands", "Everyone is plaiting blossom, for there is a wedding to come"),
    Titled("The wedding", "A marriage is feasted, and the whole lane dances behind the pair"),
)

SUMMER = Table.of(
    "Summer event",
    Titled("Dog days", "For a week it is so hot that any journey wears a mouse out"),
    Titled("The tumbled chick", "A nestling lies cheeping on the ground"),
    Titled("Sun and rain", "A bright, brief shower cools everything"),
    Titled("Locusts", "A settlement’s fields are eaten to the stalk"),
    Titled("Masks and feathers", "Everyone is sewing disguises, for Midsummer is near"),
    Titled("Midsummer", "The shortest night is danced away, faster and faster"),
)

AUTUMN = Table.of(
    "Autumn event",
    Titled("The great fall", "A gale brings down a tree that mattered"),
    Titled("The empty nest", "A bird grieves, for her brood has flown"),
    Titled("Toadstools", "A whole field of caps has come up since dusk"),
    Titled("Truffle fever", "Word is that there are truffles close by"),
    Titled("Sheaves and pastry", "Everyone is hauling corn and crimping pies, for Harvest is near"),
    Titled("Harvest", "The tables groan, and nobody leaves hungry"),
)

WINTER = Table.of(
    "Winter event",
    Titled("Snowed in", "For a week the drifts close every road but the tunnels"),
    Titled("The grounded elder", "A grizzled bird trails a wing that will not mend"),
    Titled("The straggler", "A duck has been left behind on the way south"),
    Titled("Whiteout", "A sudden blizzard swallows a band of wayfarers"),
    Titled("The straw king", "Everyone is building Old Winter out of twigs, for Midwinter is near"),
    Titled("Midwinter", "A towering blaze lights the longest night"),
)


EVENTS = {
    Season.SPRING: SPRING,
    Season.SUMMER: SUMMER,
    Season.AUTUMN: AUTUMN,
    Season.WINTER: WINTER,
}
_YEAR = tuple(EVENTS)
SEASONS = Table.of("Season", *(season.name.capitalize() for season in _YEAR))


def in_season(season: Season) -> Results:
    return {"season": picked(SEASONS, _YEAR.index(season) + 1)}


def _events(results: Results) -> Table[Titled]:
    return EVENTS[_YEAR[results["season"].face - 1]]


def _event(dice: Dice, results: Results) -> Result:
    return on_titled(_events(results))(dice, results)


def _title(dice: Dice, results: Results) -> Result:
    return Result(_events(results).at(results["event"].face).title)


EVENT = Generator(
    (
        Part("season", "Season", on(SEASONS), options=SEASONS),
        Part("event", "Event", _event, follows=("season",)),
        Part(NAME, "Name", _title, follows=("event",), derived=True),
    )
)
