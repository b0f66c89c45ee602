"""Turns, and the hazard die."""

from dataclasses import dataclass, replace
from functools import partial

from rules.dice import Dice
from rules.mazerats.expedition import (
    CAMP_DUE,
    CRAVINGS,
    LONGEST_AWAKE,
    WILDERNESS_TURN,
    Hazard,
    Party,
    Place,
    for_everyone,
)
from rules.mazerats.supplies import burn, consume
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class CampMissed(Event):
    """By the whole party. `SleepMissed` is for one whose count of turns is their own."""

    kind = "camp_missed"

    awake: int


@dataclass(frozen=True)
class SleepMissed(Event):
    kind = "sleep_missed"

    who: str
    awake: int


def take_turn(party: Party, dice: Dice) -> Outcome[Party]:
    """Pass a turn and roll its hazard. Each missed camp costs 1 exhaustion and 1 stress."""
    before, company = party.expedition, dict(party.company)
    length = WILDERNESS_TURN if before.place is Place.WILDERNESS else 1
    now = replace(before.after_time_passes(), awake=min(before.awake + length, LONGEST_AWAKE))
    tired: list[Event] = []
    for who, sheet in party.company.items():
        if _camps_missed(awake := now.awake_of(who)) > _camps_missed(before.awake_of(who)):
            company[who] = sheet.strained(exhaustion=1, stress=1)
            tired.append(SleepMissed(who=sheet.name, awake=awake))
    if tired and all(now.awake_of(who) == now.awake for who in company):
        tired = [CampMissed(awake=now.awake)]
    after, events = roll_hazard(Party(now, company), dice)
    return after, [*events, *tired]


@dataclass(frozen=True)
class HazardRolled(Event):
    kind = "hazard_rolled"

    place: Place
    face: int
    hazard: Hazard
    traced: bool


def roll_hazard(party: Party, dice: Dice) -> Outcome[Party]:
    expedition, company = party
    if not expedition.hazards:
        raise Refusal("There are no hazards in town.")
    face = dice.one(len(expedition.hazards), "The hazard die")
    hazard = expedition.hazards[face - 1]
    traced = hazard is Hazard.ENCOUNTER and expedition.trace
    rolled = HazardRolled(place=expedition.place, face=face, hazard=hazard, traced=traced)
    events: list[Event] = []
    if supply := CRAVINGS.get(hazard):
        served = (who for who, sheet in company.items() if sheet.supplies[supply])
        expedition = expedition.with_upkeep(
            *(expedition.upkeep_of(who).having(supply) for who in served)
        )
        company, events = for_everyone(company, partial(consume, supply=supply))
    elif hazard is Hazard.LIGHT:
        company, events = for_everyone(company, burn)
    trace = hazard is Hazard.TRACE or (expedition.trace and not traced)
    after = replace(expedition, latest=hazard, traced=traced, trace=trace)
    return Party(after, company), [rolled, *events]


def _camps_missed(awake: int) -> int:
    return max(awake - 1, 0) // CAMP_DUE
