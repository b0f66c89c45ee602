"""The six variants of each creature. A crow's are its songs, and a ghost's its powers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.mausritter.fights.creatures import Creature
from rules.mausritter.fights.powers import BLINK, HAUNTINGS, SONGS, Power
from rules.mausritter.scores import Stat
from rules.tables import Table


@dataclass(frozen=True)
class Variant:
    name: str
    note: str
    scores: Mapping[Stat, int] = field(default_factory=dict)
    armour: int = 0
    die: int = 0
    immune: bool = False
    spells: int = 0
    power: Power | None = None
    # The die for how many come at once.
    pack: int = 0

    def of(self, creature: Creature) -> Creature:
        """The creature's stat block, as this variant changes it."""
        return replace(
            creature,
            scores={**creature.scores, **self.scores},
            armour=self.armour or creature.armour,
            attacks=tuple(replace(each, die=self.die or each.die) for each in creature.attacks),
            immune=self.immune or creature.immune,
            spells=self.spells + creature.spells,
        )


def _knowing(powers: Table[Power]) -> Table[Variant]:
    return Table.of(powers.title, *(Variant(p.name, "", power=p) for p in powers.rows.values()))


CATS = Table.of(
    "Cat lords",
    Variant("Balthazar", "A gourmet, who must have the rarest morsels."),
    Variant("Melchior", "Purrs only on a heap of coins and gems."),
    Variant("Solomon", "Makes wicked sport of its prisoners."),
    Variant("Hammurabi", "Its law is cold reason, and admits no exception."),
    Variant("Nefertiti", "A patron of painters, poets and all that is lovely."),
    Variant("Zenobia", "Musters troops, and means to have an empire."),
)
CENTIPEDES = Table.of(
    "Centipedes",
    Variant("Giant", "A snake’s length of legs.", {Stat.HP: 12, Stat.STR: 15}, armour=2),
    Variant("Swimming", "Hauls its catch down to drown."),
    Variant("Tiger", "Striped like a wasp, with a worse bite.", die=8),
    Variant("Glutton", "Each meal makes it longer, and none fills it."),
    Variant("Racer", "Fine eating, for whoever can outrun it."),
    Variant("Feathered", "Sails a little way on its plumes."),
)
CROWS = _knowing(SONGS)
FAERIES = Table.of(
    "Faerie agendas",
    Variant("Cradle thief", "Steals pups, and brings them up as faeries."),
    Variant("Gift giver", "Its presents set neighbours at each other’s throats."),
    Variant("Piper", "Whoever hears its tune becomes its servant."),
    Variant("False waif", "Wears the shape of a mouse who needs help."),
    Variant("Blighter", "Spoils what was laid by for the cold months."),
    Variant("Swindler", "Is cheating a settlement of its rights."),
)
FROGS = Table.of(
    "Frog knights",
    Variant("Gwal", "All muscle and goodwill, and few thoughts."),
    Variant("Phillip", "Was a man once, and hopes to be again."),
    Variant("Lurf", "Quick to rage, with odd notions of chivalry."),
    Variant("Slup", "Will kill a certain monster, whoever suffers for it."),
    Variant("Uuu", "Begs everyone for a bout at the tilt."),
    Variant("Puc", "Quests after the fabled Mug of Truth."),
)
GHOSTS = _knowing(HAUNTINGS)
MICE = Table.of(
    "Rival adventurers",
    Variant("Thistle", "Lost a knighthood, and kept the airs."),
    Variant("Belladonna", "A cracked magician, on the hunt for tablets."),
    Variant("Hayseed", "Thieves only to get the family fields back."),
    Variant("Mandrake", "A fraud who looks as if butter would not melt."),
    Variant("Marigold", "Adores a flame, and dreads its going out."),
    Variant("Leif", "A giant of a mouse, banished from distant shores."),
)
OWLS = Table.of(
    "Owl sorcerers",
    Variant("Bezalel", "Is waited on by clockwork of its own making."),
    Variant("Morgana", "Has a pact with a court of faeries."),
    Variant("Prospero", "Stitches its minions together from several beasts."),
    Variant("Sparrowhawk", "Wears the feathers of whatever bird it likes."),
    Variant("Crowley", "Traps the restless dead in its tablets."),
    Variant("Lechuza", "A woman, and a witch, who cannot shed this shape."),
)
RATS = Table.of(
    "Rat gangs",
    Variant("Dedratz", "Turn rubbish into fiendish snares."),
    Variant("Water Rats", "Know every eddy, and how to steer through it."),
    Variant("Lab Rats", "Strangely made, with magic in the blood."),
    Variant("Trashknights", "Clad from ears to belly in old cans.", armour=1),
    Variant("Gentlerats", "Dressed for the opera, some years ago."),
    Variant("The Kings", "Go everywhere together: their tails will not untie."),
)
SNAKES = Table.of(
    "Snakes",
    Variant("Wood", "A whittled branch that magic set moving."),
    Variant("Shadow", "Only ever seen from the corner of an eye."),
    Variant("Bone", "Ribs and fangs, called back from the grave."),
    Variant("Eel", "Broods on the riverbed, over eggs that it stole."),
    Variant("Scroll", "Hatched with runes down its back.", spells=1),
    Variant("Drake", "Flies, and spits a little fire."),
)
SPIDERS = Table.of(
    "Spiders",
    Variant("Widow", "Marked in scarlet, with a dreadful bite.", die=10),
    Variant("Wolf", "Shaggy, and runs with a pack.", pack=6),
    Variant("Longlegs", "Seldom quarrels, and strolls across ponds."),
    Variant("Architect", "Spins silken mazes to get lost in."),
    Variant("Blink", "Here one moment, and there the next.", power=BLINK),
    Variant("Ghost", "Plain steel passes through it.", immune=True),
)
