"""Time passes one Turn after another, so a week at once comes to the same as its Turns singly."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mausritter.damage import lie_untended
from rules.mausritter.mouse import Mouse
from rules.mausritter.supplies import burn
from rules.mausritter.time import encounters
from rules.mausritter.time.calendar import Setting, Time
from rules.mausritter.time.dues import end_day
from rules.mausritter.time.encounters import Stirring
from rules.mausritter.time.weather import WEATHER, Weather, roll_weather
from rules.outcomes import Event, Outcome, event

_WEATHERS_TOLD = 7


@dataclass(frozen=True)
class Moment:
    """When and where the party is, and who is in it."""

    time: Time
    weather_roll: int
    party: tuple[Mouse, ...] = ()
    setting: Setting = Setting.SITE
    encounters: tuple[str, ...] = ()
    # What the last encounter roll turned up.
    stirring: Stirring | None = None

    @property
    def weather(self) -> Weather:
        return WEATHER[self.time.season].at(self.weather_roll)


def pass_turns(
    moment: Moment, turns: int, dice: Dice, *, provided: bool = False
) -> Outcome[Moment]:
    """A party that is `provided` for misses no meal and no rest."""
    events = []
    for _ in range(turns):
        moment, happened = _pass_turn(moment, dice, provided)
        events += happened
    return moment, events


def in_brief(events: Sequence[Event]) -> list[Event]:
    """What is worth telling of a long time: each light once, and the quiet rolls together."""
    weathers = [each for each in events if each.kind == "weather_rolled"][-_WEATHERS_TOLD:]
    lights = {(e.facts["who"], e.facts["card"]): e for e in events if e.kind == "light_burnt"}
    quiet = [each for each in events if each.kind == "nothing_stirred"]
    faces = [face for each in quiet for face in each.facts["faces"]]
    shortened = ("weather_rolled", "light_burnt", "nothing_stirred")
    others = [each for each in events if each.kind not in shortened]
    told = [
        *lights.values(),
        *others,
        *weathers,
        *(replace(e, facts={"faces": faces}) for e in quiet[:1]),
    ]
    return sorted(told, key=lambda each: each.secret)


def _pass_turn(moment: Moment, dice: Dice, provided: bool) -> Outcome[Moment]:
    time, weather, stirring = moment.time.next_turn(), moment.weather_roll, moment.stirring
    lived = [_live_a_turn(mouse) for mouse in moment.party]
    party = tuple(mouse for mouse, _ in lived)
    events = [each for _, felt in lived for each in felt]
    if time.day != moment.time.day:
        party = tuple(end_day(mouse, provided=provided) for mouse in party)
        if time.season is not moment.time.season:
            events.append(event("season_turned", season=time.season))
        weather, rolled = roll_weather(time, dice)
        events += rolled
    if encounters.is_due(time, moment.setting):
        in_wild = moment.setting is Setting.WILD
        stirring, rolled = encounters.roll_encounter(
            time, moment.encounters, dice, with_hour=in_wild
        )
        events += rolled
    return replace(moment, time=time, weather_roll=weather, party=party, stirring=stirring), events


def _live_a_turn(mouse: Mouse) -> Outcome[Mouse]:
    events: list[Event] = []
    if mouse.inventory.lit and not mouse.dead:
        inventory, events = burn(mouse.inventory)
        mouse = mouse.carrying(inventory)
    if mouse.is_dying:
        mouse, died = lie_untended(mouse)
        events += died
    if mouse.lasts:
        mouse = replace(mouse, lasts=mouse.lasts - 1)
    return mouse, events
