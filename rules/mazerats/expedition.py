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
class Own:
    """How one adventurer has eaten and slept, where that differs from the party."""

    who: Who
    # The party's count of turns when they last slept: below 0 if they missed its last sleep.
    slept: Annotated[int, between(-LONGEST_AWAKE, LONGEST_AWAKE)] = 0
    # Eaten or drunk since time last passed. It counts towards their next rest.
    had: Annotated[tuple[Supply, ...], at_most(len(Supply))] = ()
    # Taken from their sheet since time last passed. It is their share of the party's.
    rested: Rest | None = None
    # A break or a rest in town, taken with the party since time last passed.
    shared: Rest | None = None

    def having(self, supply: Supply) -> "Own":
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
    # Whether that was an encounter with what left a trace.
    traced: bool = False
    owns: Annotated[tuple[Own, ...], at_most(LARGEST_COMPANY)] = ()
    # Version 1 listed who had eaten or drunk for the latest hazard, and who had camped alone.
    served: Annotated[tuple[Who, ...], at_most(LARGEST_COMPANY)] = ()
    camped: Annotated[tuple[Who, ...], at_most(LARGEST_COMPANY)] = ()

    @property
    def hazards(self) -> tuple[Hazard, ...]:
        return HAZARDS[self.place]

    @property
    def craving(self) -> Supply | None:
        return CRAVINGS.get(self.latest) if self.latest else None

    @property
    def break_is_risky(self) -> bool:
        """One that hunger or thirst prompted needs no hazard die."""
        return bool(self.hazards) and not self.craving

    @property
    def may_camp(self) -> bool:
        return self.awake >= CAMP_ALLOWED

    @property
    def must_camp(self) -> bool:
        return self.awake >= CAMP_DUE

    def own(self, who: str) -> Own:
        return next((own for own in self.owns if own.who == who), Own(who))

    def with_own(self, *changed: Own) -> "Expedition":
        owns = {own.who: own for own in (*self.owns, *changed)}
        telling = [own for own in owns.values() if own != Own(own.who)]
        return replace(self, owns=tuple(telling[-LARGEST_COMPANY:]))

    def awake_of(self, who: str) -> int:
        return min(max(self.awake - self.own(who).slept, 0), LONGEST_AWAKE)

    def later(self) -> "Expedition":
        """Time passes, so no meal or rest is fresh."""
        return self.with_own(*(Own(own.who, own.slept) for own in self.owns))

    def upgraded(self) -> "Expedition":
        """With version 1's lists written into `owns`."""
        fed = (self.craving,) if self.craving else ()
        owns = (
            Own(who, self.awake if who in self.camped else 0, fed if who in self.served else ())
            for who in (*self.camped, *self.served)
        )
        return replace(self, served=(), camped=()).with_own(*owns)


class Party(NamedTuple):
    """What a procedure of the GM's may change."""

    expedition: Expedition
    company: Company


def each(company: Company, apply: Callable[[Adventurer], Outcome[Adventurer]]) -> Outcome[Company]:
    after: dict[str, Adventurer] = {}
    events: list[Event] = []
    for who, sheet in company.items():
        after[who], happened = apply(sheet)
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
    company, events = each(party.company, refill) if place is Place.TOWN else (party.company, [])
    traces = {*here.traces_elsewhere, *([here.place] if here.trace else [])}
    there = replace(
        here.later(),
        place=place,
        latest=None,
        traced=False,
        trace=place in traces,
        traces_elsewhere=tuple(sorted(traces - {place})),
    )
    return Party(there, company), [Travelled(place=place), *events]


@dataclass(frozen=True)
class ExpeditionSet(Event):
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
    """Correct `awake`, `weather` or `trace` by hand. A lower count of turns is everybody's."""
    after, events = replace(expedition, **edits), []
    if after.awake < expedition.awake:
        after = replace(after, owns=())
    elif after.awake > expedition.awake:
        after = after.later()
    if after.awake != expedition.awake:
        events.append(ExpeditionSet(awake=after.awake, weather="", trace=False))
    if after.weather != expedition.weather:
        events.append(WeatherSet(weather=after.weather))
    if after.trace != expedition.trace:
        events.append(TraceSet(trace=after.trace))
    return after, events
