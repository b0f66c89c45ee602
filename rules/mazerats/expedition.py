"""Where the party is, and how long it has gone without sleep."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from rules.documents import Line, Who, at_most, between
from rules.mazerats.adventurer import Adventurer, Company
from rules.mazerats.gear import Supply
from rules.mazerats.rests import Rest
from rules.mazerats.supplies import refill
from rules.outcomes import Event, Outcome

# In dungeon turns.
WILDERNESS_TURN = 25
CAMP_ALLOWED = 25
CAMP_DUE = 50
LONGEST_AWAKE = 9_999
LARGEST_COMPANY = 500


class Place(StrEnum):
    DUNGEON = "dungeon"
    WILDERNESS = "wilderness"
    TOWN = "town"


class Hazard(StrEnum):
    LIGHT = "light"
    WEATHER = "weather"
    HUNGER = "hunger"
    THIRST = "thirst"
    MISHAP = "mishap"
    TRACE = "trace"
    ENCOUNTER = "encounter"


_ANYWHERE = (Hazard.HUNGER, Hazard.THIRST, Hazard.MISHAP, Hazard.TRACE, Hazard.ENCOUNTER)
HAZARDS = {
    Place.DUNGEON: (Hazard.LIGHT, *_ANYWHERE),
    Place.WILDERNESS: (Hazard.WEATHER, *_ANYWHERE),
    Place.TOWN: (),
}
CRAVINGS = {Hazard.HUNGER: Supply.RATIONS, Hazard.THIRST: Supply.WATER}


@dataclass(frozen=True)
class Upkeep:
    """How one adventurer has eaten and slept, where that differs from the party."""

    who: Who
    # The party's `awake` when this one last slept. Negative if they missed the party's last sleep.
    slept: Annotated[int, between(-LONGEST_AWAKE, LONGEST_AWAKE)] = 0
    # Eaten or drunk since time last passed. It counts towards their next rest.
    had: Annotated[tuple[Supply, ...], at_most(len(Supply))] = ()
    # A rest taken from their own sheet since time last passed. They skip the party's same rest.
    rested: Rest | None = None
    # A break or a rest in town, taken with the party since time last passed.
    shared: Rest | None = None

    def having(self, supply: Supply) -> "Upkeep":
        return self if supply in self.had else replace(self, had=(*self.had, supply))


@dataclass(frozen=True)
class Expedition:
    place: Place = Place.DUNGEON
    # Dungeon turns since the party slept.
    awake: Annotated[int, between(0, LONGEST_AWAKE)] = 0
    weather: Line = ""
    # Signs were found of something, which the next encounter here will be with.
    trace: bool = False
    traces_elsewhere: Annotated[tuple[Place, ...], at_most(len(Place))] = ()
    latest: Hazard | None = None
    # Whether the latest hazard was an encounter with what left a trace.
    traced: bool = False
    owns: Annotated[tuple[Upkeep, ...], at_most(LARGEST_COMPANY)] = ()
    # Version 1 listed who had eaten or drunk for the latest hazard, and who had camped alone.
    served: Annotated[tuple[Who, ...], at_most(LARGEST_COMPANY)] = ()
    camped: Annotated[tuple[Who, ...], at_most(LARGEST_COMPANY)] = ()

    @property
    def hazards(self) -> tuple[Hazard, ...]:
        return HAZARDS[self.place]

    @property
    def craving(self) -> Supply | None:
        """The supply that the latest hazard called for, if it was hunger or thirst."""
        return CRAVINGS.get(self.latest) if self.latest else None

    @property
    def break_is_risky(self) -> bool:
        """Whether a break rolls the hazard die. One that hunger or thirst prompted does not."""
        return bool(self.hazards) and not self.craving

    @property
    def may_camp(self) -> bool:
        return self.awake >= CAMP_ALLOWED

    @property
    def must_camp(self) -> bool:
        return self.awake >= CAMP_DUE

    def upkeep_of(self, who: str) -> Upkeep:
        return next((each for each in self.owns if each.who == who), Upkeep(who))

    def with_upkeep(self, *changed: Upkeep) -> "Expedition":
        """Only those that differ from the party's are stored."""
        latest = {each.who: each for each in (*self.owns, *changed)}
        differing = [each for each in latest.values() if each != Upkeep(each.who)]
        return replace(self, owns=tuple(differing[-LARGEST_COMPANY:]))

    def awake_of(self, who: str) -> int:
        return min(max(self.awake - self.upkeep_of(who).slept, 0), LONGEST_AWAKE)

    def after_time_passes(self) -> "Expedition":
        """Forget the recent meals and rests, which no longer count once time has passed."""
        return self.with_upkeep(*(Upkeep(each.who, each.slept) for each in self.owns))

    def upgraded(self) -> "Expedition":
        """With version 1's lists written into `owns`."""
        fed = (self.craving,) if self.craving else ()
        owns = (
            Upkeep(who, self.awake if who in self.camped else 0, fed if who in self.served else ())
            for who in (*self.camped, *self.served)
        )
        return replace(self, served=(), camped=()).with_upkeep(*owns)


class Party(NamedTuple):
    """The expedition and the sheets of those on it, which the GM's procedures change together."""

    expedition: Expedition
    company: Company


def for_everyone(
    company: Company, rule: Callable[[Adventurer], Outcome[Adventurer]]
) -> Outcome[Company]:
    after: dict[str, Adventurer] = {}
    events: list[Event] = []
    for who, sheet in company.items():
        after[who], happened = rule(sheet)
        events += happened
    return after, events


@dataclass(frozen=True)
class Travelled(Event):
    kind = "travelled"

    place: Place


def travel(party: Party, place: Place) -> Outcome[Party]:
    """Waterskins are filled in town. A trace stays where it was found."""
    here = party.expedition
    if place is here.place:
        return party, []
    company, events = (
        for_everyone(party.company, refill) if place is Place.TOWN else (party.company, [])
    )
    traces = {*here.traces_elsewhere, *([here.place] if here.trace else [])}
    there = replace(
        here.after_time_passes(),
        place=place,
        latest=None,
        traced=False,
        trace=place in traces,
        traces_elsewhere=tuple(sorted(traces - {place})),
    )
    return Party(there, company), [Travelled(place=place), *events]


@dataclass(frozen=True)
class ExpeditionSet(Event):
    """Only older entries fill in `weather` and `trace`, which now have events of their own."""

    kind = "expedition_set"

    awake: int
    weather: str
    trace: bool


@dataclass(frozen=True)
class WeatherSet(Event):
    kind = "weather_set"

    weather: str


@dataclass(frozen=True)
class TraceSet(Event):
    kind = "trace_set"

    trace: bool


def amend(expedition: Expedition, **edits: Any) -> Outcome[Expedition]:
    """Correct `awake`, `weather` or `trace` by hand. Lowering `awake` sets it for everybody."""
    after = replace(expedition, **edits)
    if after.awake < expedition.awake:
        after = replace(after, owns=())
    elif after.awake > expedition.awake:
        after = after.after_time_passes()
    events: list[Event] = []
    if after.awake != expedition.awake:
        events.append(ExpeditionSet(awake=after.awake, weather="", trace=False))
    if after.weather != expedition.weather:
        events.append(WeatherSet(weather=after.weather))
    if after.trace != expedition.trace:
        events.append(TraceSet(trace=after.trace))
    return after, events
