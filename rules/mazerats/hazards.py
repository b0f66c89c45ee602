"""Turns, the hazard die, and the rests that the party takes together."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from rules.dice import Dice
from rules.mazerats import rests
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
from rules.mazerats.rests import Rest, Stay
from rules.mazerats.supplies import burn, consume
from rules.outcomes import Event, Outcome, Refusal, event


def take_turn(party: Party, dice: Dice) -> Outcome[Party]:
    """A turn passes, with its hazard. Each camp that is missed tells on everybody."""
    expedition, company = party
    if expedition.place is Place.TOWN:
        raise Refusal("There are no hazards in town.")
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
    after = replace(expedition, latest=hazard, trace=trace, served=tuple(served[:LARGEST_COMPANY]))
    return Party(after, company), [rolled, *events]


def stay_of(party: Party, who: str, stay: Stay) -> Stay:
    """The meal or the drink that prompted a break counts towards it."""
    was_served = stay.rest is Rest.BREAK and who in party.expedition.served
    return replace(stay, had=party.expedition.craving) if was_served else stay


def rest_together(party: Party, resting: Collection[str], stay: Stay, dice: Dice) -> Outcome[Party]:
    """A break that neither hunger nor thirst prompted ends with the hazard die."""
    expedition, company = party.expedition, dict(party.company)
    if not resting:
        raise Refusal("Choose who rests.", about="who")
    if stay.rest is Rest.CAMP:
        expedition.check_camp()
    events = [event("party_rested", rest=stay.rest)]
    for who in resting:
        sheet, own = company[who], stay_of(party, who, stay)
        if stay.rest is Rest.BREAK and rests.lacking(sheet, own):
            events.append(rests.wasted(sheet, own))
        else:
            company[who], happened = rests.rest(sheet, own)
            events += happened
    rested = replace(
        expedition,
        place=Place.TOWN if stay.rest.in_town else expedition.place,
        awake=expedition.awake if stay.rest is Rest.BREAK else 0,
        latest=None,
        served=(),
    )
    if stay.rest is Rest.BREAK and expedition.hazards and not expedition.craving:
        after, befell = roll_hazard(Party(rested, company), dice)
        return after, [*events, *befell]
    return Party(rested, company), events


def _camps_missed(awake: int) -> int:
    return max(awake - 1, 0) // CAMP_DUE
