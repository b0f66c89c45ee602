"""Turns, and the hazard die."""

from dataclasses import replace
from functools import partial

from rules.dice import Dice
from rules.mazerats.expedition import (
    CAMP_DUE,
    CRAVINGS,
    LARGEST_COMPANY,
    LONGEST_AWAKE,
    WILDERNESS_TURN,
    Hazard,
    Party,
    Place,
    each,
)
from rules.mazerats.supplies import burn, consume
from rules.outcomes import Event, Outcome, Refusal, event


def take_turn(party: Party, dice: Dice) -> Outcome[Party]:
    """A turn passes, with its hazard. Each camp that is missed tells on everybody."""
    expedition, company = party
    length = WILDERNESS_TURN if expedition.place is Place.WILDERNESS else 1
    awake = min(expedition.awake + length, LONGEST_AWAKE)
    tired = []
    if _camps_missed(awake) > _camps_missed(expedition.awake):
        company = {who: sheet.strained(exhaustion=1, stress=1) for who, sheet in company.items()}
        tired.append(event("camp_missed", awake=awake))
    after, events = roll_hazard(Party(replace(expedition, awake=awake), company), dice)
    return after, [*events, *tired]


def roll_hazard(party: Party, dice: Dice) -> Outcome[Party]:
    expedition, company = party
    if not expedition.hazards:
        raise Refusal("There are no hazards in town.")
    face = dice.one(len(expedition.hazards), "The hazard die")
    hazard = expedition.hazards[face - 1]
    traced = hazard is Hazard.ENCOUNTER and expedition.trace
    rolled = event("hazard_rolled", place=expedition.place, face=face, hazard=hazard, traced=traced)
    served: list[str] = []
    events: list[Event] = []
    if supply := CRAVINGS.get(hazard):
        served = [who for who, sheet in company.items() if sheet.supplies[supply]]
        company, events = each(company, partial(consume, supply=supply))
    elif hazard is Hazard.LIGHT:
        company, events = each(company, burn)
    trace = hazard is Hazard.TRACE or (expedition.trace and not traced)
    after = replace(
        expedition,
        latest=hazard,
        traced=traced,
        trace=trace,
        served=tuple(served[:LARGEST_COMPANY]),
    )
    return Party(after, company), [rolled, *events]


def _camps_missed(awake: int) -> int:
    return max(awake - 1, 0) // CAMP_DUE
