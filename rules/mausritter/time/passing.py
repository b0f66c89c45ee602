"""Time passes one Turn after another, so a week at once comes to the same as its Turns singly."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rules.dice import Dice
from rules.mausritter.damage import lie_untended
from rules.mausritter.lore.lines import Listing
from rules.mausritter.mouse import Mouse
from rules.mausritter.rests import live_at_ease
from rules.mausritter.supplies import LightBurnt, burn
from rules.mausritter.time import encounters
from rules.mausritter.time.calendar import Season, Setting, Time, Watch
from rules.mausritter.time.dues import end_day, forget_old_meal, is_looked_after
from rules.mausritter.time.encounters import NothingStirred, SomethingStirred, Stirring
from rules.mausritter.time.weather import WeatherRolled, roll_weather
from rules.outcomes import Event, Outcome, in_secret

_WEATHERS_TOLD = 7
_STIRRINGS_TOLD = 20


@dataclass(frozen=True)
class Moment:
    """When and where the party is, and who is in it."""

    time: Time
    weather_roll: int
    party: tuple[Mouse, ...] = ()
    setting: Setting = Setting.SITE
    encounters: Listing = field(default_factory=Listing)
    # What the last encounter roll turned up.
    stirring: Stirring | None = None
    # Whether the wild's roll has been made since this Watch began.
    wild_rolled: bool = True


def pass_turns(
    moment: Moment, turns: int, dice: Dice, *, provided: bool = False
) -> Outcome[Moment]:
    """A party that is `provided` for misses no meal and no rest."""
    events: list[Event] = []
    if encounters.is_owed(moment.time, moment.setting, wild_rolled=moment.wild_rolled):
        moment, events = _roll_encounter(moment, dice)
    for _ in range(turns):
        moment, happened = _pass_turn(moment, dice, provided)
        events += happened
    return moment, events


def most_pressing(events: Sequence[Event]) -> Stirring | None:
    """The first encounter among these events, or else the first omen."""
    found = (each.stirring for each in events if isinstance(each, SomethingStirred))
    return min(found, key=lambda stirring: stirring.omen, default=None)


def in_brief(events: Sequence[Event]) -> list[Event]:
    """Shortens the events of many Turns: each light is told once, and the quiet rolls together."""
    lights = {(each.who, each.card): each for each in events if isinstance(each, LightBurnt)}
    weathers = [each for each in events if isinstance(each, WeatherRolled)]
    stirrings = [each for each in events if isinstance(each, SomethingStirred)]
    quiet = [face for each in events if isinstance(each, NothingStirred) for face in each.faces]
    shortened = (LightBurnt, WeatherRolled, SomethingStirred, NothingStirred)
    return [
        *lights.values(),
        *(each for each in events if not isinstance(each, shortened)),
        *weathers[-_WEATHERS_TOLD:],
        *stirrings[:_STIRRINGS_TOLD],
        *(in_secret(NothingStirred(faces=quiet)) if quiet else []),
    ]


@dataclass(frozen=True)
class SeasonTurned(Event):
    kind = "season_turned"

    season: Season


def _pass_turn(moment: Moment, dice: Dice, provided: bool) -> Outcome[Moment]:
    time, weather = moment.time.next_turn(), moment.weather_roll
    lived = [_after_a_turn(mouse) for mouse in moment.party]
    party = tuple(mouse for mouse, _ in lived)
    events = [each for _, felt in lived for each in felt]
    if time.day != moment.time.day:
        party = tuple(end_day(mouse, provided=provided) for mouse in party)
        if time.season is not moment.time.season:
            events.append(SeasonTurned(season=time.season))
        weather, rolled = roll_weather(time, dice)
        events += rolled
    if time.watch is Watch.MORNING and not time.turn:
        woken = [_at_dawn(mouse, provided) for mouse in party]
        party = tuple(mouse for mouse, _ in woken)
        events += [each for _, felt in woken for each in felt]
    wild_rolled = moment.wild_rolled and time.turn > 0
    moment = replace(moment, time=time, weather_roll=weather, party=party, wild_rolled=wild_rolled)
    if encounters.is_due(time, moment.setting):
        moment, rolled = _roll_encounter(moment, dice)
        events += rolled
    return moment, events


def _roll_encounter(moment: Moment, dice: Dice) -> Outcome[Moment]:
    in_wild = moment.setting is Setting.WILD
    found, rolled = encounters.roll_encounter(
        moment.time, moment.encounters, dice, with_hour=in_wild
    )
    return replace(moment, stirring=found, wild_rolled=moment.wild_rolled or in_wild), rolled


def _at_dawn(mouse: Mouse, provided: bool) -> Outcome[Mouse]:
    if provided and is_looked_after(mouse) and not mouse.is_dying:
        return live_at_ease(mouse)
    return forget_old_meal(mouse), []


def _after_a_turn(mouse: Mouse) -> Outcome[Mouse]:
    events: list[Event] = []
    mouse = mouse.done_resting()
    if mouse.inventory.lit and not mouse.dead:
        inventory, events = burn(mouse.inventory)
        mouse = mouse.carrying(inventory)
    if mouse.is_dying:
        mouse, died = lie_untended(mouse)
        events += died
    if mouse.lasts:
        mouse = replace(mouse, lasts=mouse.lasts - 1)
    return mouse, events
