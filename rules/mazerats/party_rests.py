"""Meals and rests on an expedition.

A player may take a rest from their sheet, and the GM may call the same one for the party. In either
order, it is paid for and heals only once.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mazerats import rests
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.expedition import CAMP_ALLOWED, Expedition, Party, Place, Upkeep, travel
from rules.mazerats.gear import Supply
from rules.mazerats.hazards import roll_hazard
from rules.mazerats.rests import Rest, RestPlan
from rules.mazerats.supplies import consume
from rules.outcomes import Event, Outcome, Refusal


def eat_or_drink(party: Party, who: str, supply: Supply) -> Outcome[Party]:
    expedition, sheet = party.expedition, party.company[who]
    if sheet.supplies[supply]:
        expedition = expedition.with_upkeep(expedition.upkeep_of(who).having(supply))
    sheet, events = consume(sheet, supply)
    return Party(expedition, {**party.company, who: sheet}), events


def rest_apart(party: Party, who: str, plan: RestPlan) -> Outcome[Party]:
    """Rest an adventurer who is not with a party, and so may take any rest at any time."""
    upkeep = party.expedition.upkeep_of(who)
    sheet, events = rests.rest(party.company[who], replace(plan, had=upkeep.had))
    expedition = party.expedition.with_upkeep(replace(upkeep, had=()))
    return Party(expedition, {**party.company, who: sheet}), events


def rest_alone(party: Party, who: str, plan: RestPlan) -> Outcome[Party]:
    """Rest one of the party, if the place and the hour allow. No time passes for the others."""
    before = party.expedition
    if plan.rest.in_town and before.place is not Place.TOWN:
        raise Refusal("The party is not in town.", about="rest")
    upkeep, name = before.upkeep_of(who), party.company[who].name
    # Hunger or thirst since the party's break prompts a new one.
    if upkeep.shared is plan.rest and (plan.rest.in_town or not upkeep.had):
        raise Refusal(
            f"{name} has just had that rest with the party. The GM can call another.", about="rest"
        )
    if plan.rest is Rest.CAMP:
        if upkeep.rested is Rest.CAMP:
            raise Refusal(f"{name} has already camped tonight.", about="rest")
        _check_camp(before.awake_of(who))
    (expedition, company), events = rest_apart(party, who, plan)
    slept = upkeep.slept if plan.rest is Rest.BREAK else before.awake
    return Party(expedition.with_upkeep(Upkeep(who, slept, rested=plan.rest)), company), events


def check_rest_together(expedition: Expedition, resting: Collection[str], rest: Rest) -> None:
    if not resting:
        raise Refusal("Choose who rests.", about="who")
    if rest is Rest.CAMP:
        _check_camp(max(expedition.awake, *map(expedition.awake_of, resting)))


@dataclass(frozen=True)
class RestedAlready(Event):
    kind = "rested_already"

    who: str


def share_of_rest(party: Party, who: str, plan: RestPlan) -> Outcome[Adventurer]:
    """One adventurer's part in the party's rest.

    Having had it already, or lacking food or water, is logged and not refused, so the others rest.
    """
    sheet, upkeep = party.company[who], party.expedition.upkeep_of(who)
    slept_lately = party.expedition.awake_of(who) < CAMP_ALLOWED
    if upkeep.rested is plan.rest or (plan.rest is Rest.CAMP and slept_lately):
        return sheet, [RestedAlready(who=sheet.name)]
    plan = replace(plan, had=upkeep.had)
    if plan.rest is Rest.BREAK and _goes_without(party, who, plan):
        return sheet, [rests.wasted(sheet, plan)]
    return rests.rest(sheet, plan)


@dataclass(frozen=True)
class PartyRested(Event):
    kind = "party_rested"

    rest: Rest


def rest_together(
    party: Party, resting: Collection[str], plan: RestPlan, dice: Dice
) -> Outcome[Party]:
    """A break that neither hunger nor thirst prompted ends with the hazard die."""
    check_rest_together(party.expedition, resting, plan.rest)
    party, events = travel(party, Place.TOWN) if plan.rest.in_town else (party, [])
    expedition, company = party.expedition, dict(party.company)
    events.append(PartyRested(rest=plan.rest))
    for who in resting:
        company[who], happened = share_of_rest(party, who, plan)
        events += happened
    if plan.rest is not Rest.BREAK:
        lodgers = (Upkeep(who, shared=plan.rest) for who in resting if plan.rest.in_town)
        return Party(_slept(party, resting).with_upkeep(*lodgers), company), events
    # A wasted break is not recorded, so it can be taken again once there is food and water.
    shares = {who: Rest.BREAK for who in resting if not _goes_without(party, who, plan)}
    fed = (Upkeep(who, expedition.upkeep_of(who).slept, shared=shares.get(who)) for who in resting)
    after = Party(replace(expedition, latest=None).with_upkeep(*fed), company)
    after, hazard = roll_hazard(after, dice) if expedition.break_is_risky else (after, [])
    return after, [*events, *hazard]


def _goes_without(party: Party, who: str, plan: RestPlan) -> bool:
    upkeep = party.expedition.upkeep_of(who)
    lacking = rests.lacking(party.company[who], replace(plan, had=upkeep.had))
    return bool(lacking) and upkeep.rested is not plan.rest


def _slept(party: Party, resting: Collection[str]) -> Expedition:
    """The count of turns starts again, except for whoever was left out."""
    expedition = party.expedition
    left_out = (
        Upkeep(who, -expedition.awake_of(who), expedition.upkeep_of(who).had)
        for who in party.company
        if who not in resting
    )
    return replace(expedition, latest=None, awake=0, owns=()).with_upkeep(*left_out)


def _check_camp(awake: int) -> None:
    if awake < CAMP_ALLOWED:
        raise Refusal(
            f"It is too soon to make camp: that takes a wilderness turn or {CAMP_ALLOWED} "
            f"dungeon turns since the last sleep, and it has been {awake}.",
            about="rest",
        )
