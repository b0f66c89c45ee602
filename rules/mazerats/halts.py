"""Rests on an expedition, where the place and the last hazard matter."""

from collections.abc import Collection
from dataclasses import replace

from rules.dice import Dice
from rules.mazerats import rests
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.expedition import Party, Place, travel
from rules.mazerats.hazards import roll_hazard
from rules.mazerats.rests import Rest, Stay
from rules.outcomes import Outcome, Refusal, event


def share_of_rest(party: Party, who: str, stay: Stay) -> Outcome[Adventurer]:
    """One who cannot eat or drink does not keep the others from their break."""
    sheet, own = party.company[who], _stay_of(party, who, stay)
    if stay.rest is Rest.BREAK and rests.lacking(sheet, own):
        return sheet, [rests.wasted(sheet, own)]
    return rests.rest(sheet, own)


def rest_alone(party: Party, who: str, stay: Stay) -> Outcome[Party]:
    """One of the party takes a rest that its whereabouts allow. No time passes for the others."""
    expedition, sheet = party.expedition, party.company[who]
    if stay.rest.in_town and expedition.place is not Place.TOWN:
        raise Refusal("The party is not in town.", about="rest")
    if stay.rest is Rest.CAMP:
        expedition.check_camp()
        if who in expedition.camped:
            raise Refusal(f"{sheet.name} has already camped since the party slept.", about="rest")
        expedition = replace(expedition, camped=(*expedition.camped, who))
    sheet, events = rests.rest(sheet, _stay_of(party, who, stay))
    served = tuple(other for other in expedition.served if other != who)
    return Party(replace(expedition, served=served), {**party.company, who: sheet}), events


def rest_together(party: Party, resting: Collection[str], stay: Stay, dice: Dice) -> Outcome[Party]:
    """A break that neither hunger nor thirst prompted ends with the hazard die."""
    if not resting:
        raise Refusal("Choose who rests.", about="who")
    if stay.rest is Rest.CAMP:
        party.expedition.check_camp()
    party, events = travel(party, Place.TOWN) if stay.rest.in_town else (party, [])
    expedition, company = party.expedition, dict(party.company)
    events.append(event("party_rested", rest=stay.rest))
    for who in resting:
        company[who], happened = share_of_rest(party, who, stay)
        events += happened
    rested = replace(expedition, latest=None, served=())
    if stay.rest is not Rest.BREAK:
        rested = replace(rested, awake=0, camped=())
    elif expedition.break_is_risky:
        after, befell = roll_hazard(Party(rested, company), dice)
        return after, [*events, *befell]
    return Party(rested, company), events


def _stay_of(party: Party, who: str, stay: Stay) -> Stay:
    """The meal or the drink that prompted a break counts towards it."""
    was_served = stay.rest is Rest.BREAK and who in party.expedition.served
    return replace(stay, had=party.expedition.craving) if was_served else stay
