"""Where the party is, and how long it has gone without sleep."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from rules.documents import Line, Who, at_most, between
from rules.mazerats.adventurer import Adventurer, Company
from rules.mazerats.gear import Supply
from rules.mazerats.supplies import refill
from rules.outcomes import Event, Outcome, Refusal, event

# In dungeon turns.
WILDERNESS_TURN = 25
CAMP_ALLOWED = 25
CAMP_DUE = 50
LONGEST_AWAKE = 9_999
LARGEST_COMPANY = 500

Adventurers = Annotated[tuple[Who, ...], at_most(LARGEST_COMPANY)]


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
class Expedition:
    place: Place = Place.DUNGEON
    # Dungeon turns since the party slept.
    awake: Annotated[int, between(0, LONGEST_AWAKE)] = 0
    weather: Line = ""
    # Signs were found of something, which the next encounter will be with.
    trace: bool = False
    latest: Hazard | None = None
    # Whether that was an encounter with what left a trace.
    traced: bool = False
    # Who ate or drank for the latest hazard, and has taken no break since.
    served: Adventurers = ()
    # Who has camped alone since the party slept.
    camped: Adventurers = ()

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

    def check_camp(self) -> None:
        if not self.may_camp:
            raise Refusal(
                f"It is too soon to make camp: that takes a wilderness turn or {CAMP_ALLOWED} "
                f"dungeon turns since the last sleep, and it has been {self.awake}.",
                about="rest",
            )


class Party(NamedTuple):
    """What a procedure of the GM's may change."""

    expedition: Expedition
    company: Company


def each(company: Company, deed: Callable[[Adventurer], Outcome[Adventurer]]) -> Outcome[Company]:
    after: dict[str, Adventurer] = {}
    events: list[Event] = []
    for who, sheet in company.items():
        after[who], happened = deed(sheet)
        events += happened
    return after, events


def travel(party: Party, place: Place) -> Outcome[Party]:
    """Waterskins are filled in town."""
    if place is party.expedition.place:
        return party, []
    company, events = each(party.company, refill) if place is Place.TOWN else (party.company, [])
    there = replace(party.expedition, place=place, latest=None, traced=False, served=())
    return Party(there, company), [event("travelled", place=place), *events]


def amend(expedition: Expedition, **edits: Any) -> Outcome[Expedition]:
    """Correct `awake`, `weather` or `trace` by hand."""
    after = replace(expedition, **edits)
    if after == expedition:
        return expedition, []
    if after.awake < expedition.awake:
        after = replace(after, camped=())
    told = event("expedition_set", awake=after.awake, weather=after.weather, trace=after.trace)
    return after, [told]
