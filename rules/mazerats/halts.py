"""Meals and rests on an expedition. None is had twice, whoever taps first."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mazerats import rests
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.expedition import CAMP_ALLOWED, Expedition, Own, Party, Place, travel
from rules.mazerats.gear import Supply
from rules.mazerats.hazards import roll_hazard
from rules.mazerats.rests import Rest, Stay
from rules.mazerats.supplies import consume
from rules.outcomes import Event, Outcome, Refusal


def eat_or_drink(party: Party, who: str, supply: Supply) -> Outcome[Party]:
    expedition, sheet = party.expedition, party.company[who]
    if sheet.supplies[supply]:
        expedition = expedition.with_own(expedition.own(who).having(supply))
    sheet, events = consume(sheet, supply)
    return Party(expedition, {**party.company, who: sheet}), events


def rest_apart(party: Party, who: str, stay: Stay) -> Outcome[Party]:
    """One who is with no party takes any rest."""
    own = party.expedition.own(who)
    sheet, events = rests.rest(party.company[who], replace(stay, had=own.had))
    expedition = party.expedition.with_own(replace(own, had=()))
    return Party(expedition, {**party.company, who: sheet}), events


def rest_alone(party: Party, who: str, stay: Stay) -> Outcome[Party]:
    """One of the party takes a rest that its whereabouts allow. No time passes for the others."""
    before = party.expedition
    if stay.rest.in_town and before.place is not Place.TOWN:
        raise Refusal("The party is not in town.", about="rest")
    own, name = before.own(who), party.company[who].name
    # Hunger or thirst since the party's break prompts a new one.
    if own.shared is stay.rest and (stay.rest.in_town or not own.had):
        raise Refusal(
            f"{name} has just had that rest with the party. The GM can call another.", about="rest"
        )
    if stay.rest is Rest.CAMP:
        if own.rested is Rest.CAMP:
            raise Refusal(f"{name} has already camped tonight.", about="rest")
        _check_camp(before.awake_of(who))
    (expedition, company), events = rest_apart(party, who, stay)
    slept = own.slept if stay.rest is Rest.BREAK else before.awake
    return Party(expedition.with_own(Own(who, slept, rested=stay.rest)), company), events


def check_rest_together(expedition: Expedition, resting: Collection[str], rest: Rest) -> None:
    if not resting:
        raise Refusal("Choose who rests.", about="who")
    if rest is Rest.CAMP:
        _check_camp(max(expedition.awake, *map(expedition.awake_of, resting)))


@dataclass(frozen=True)
class RestedAlready(Event):
    kind = "rested_already"
    who: str


def share_of_rest(party: Party, who: str, stay: Stay) -> Outcome[Adventurer]:
    """One who has had it already, or cannot eat or drink, does not keep the others from it."""
    sheet, own = party.company[who], party.expedition.own(who)
    slept_lately = party.expedition.awake_of(who) < CAMP_ALLOWED
    if own.rested is stay.rest or (stay.rest is Rest.CAMP and slept_lately):
        return sheet, [RestedAlready(who=sheet.name)]
    stay = replace(stay, had=own.had)
    if stay.rest is Rest.BREAK and _goes_without(party, who, stay):
        return sheet, [rests.wasted(sheet, stay)]
    return rests.rest(sheet, stay)


@dataclass(frozen=True)
class PartyRested(Event):
    kind = "party_rested"
    rest: Rest


def rest_together(party: Party, resting: Collection[str], stay: Stay, dice: Dice) -> Outcome[Party]:
    """A break that neither hunger nor thirst prompted ends with the hazard die."""
    check_rest_together(party.expedition, resting, stay.rest)
    party, events = travel(party, Place.TOWN) if stay.rest.in_town else (party, [])
    expedition, company = party.expedition, dict(party.company)
    events.append(PartyRested(rest=stay.rest))
    for who in resting:
        company[who], happened = share_of_rest(party, who, stay)
        events += happened
    if stay.rest is not Rest.BREAK:
        lodgers = (Own(who, shared=stay.rest) for who in resting if stay.rest.in_town)
        return Party(_slept(party, resting).with_own(*lodgers), company), events
    # One whose break was wasted may yet find food and water.
    shares = {who: Rest.BREAK for who in resting if not _goes_without(party, who, stay)}
    fed = (Own(who, expedition.own(who).slept, shared=shares.get(who)) for who in resting)
    after = Party(replace(expedition, latest=None).with_own(*fed), company)
    after, befell = roll_hazard(after, dice) if expedition.break_is_risky else (after, [])
    return after, [*events, *befell]


def _goes_without(party: Party, who: str, stay: Stay) -> bool:
    own = party.expedition.own(who)
    lacking = rests.lacking(party.company[who], replace(stay, had=own.had))
    return bool(lacking) and own.rested is not stay.rest


def _slept(party: Party, resting: Collection[str]) -> Expedition:
    """The count of turns starts again, except for whoever was left out."""
    expedition = party.expedition
    left_out = (
        Own(who, -expedition.awake_of(who), expedition.own(who).had)
        for who in party.company
        if who not in resting
    )
    return replace(expedition, latest=None, awake=0, owns=()).with_own(*left_out)


def _check_camp(awake: int) -> None:
    if awake < CAMP_ALLOWED:
        raise Refusal(
            f"It is too soon to make camp: that takes a wilderness turn or {CAMP_ALLOWED} "
            f"dungeon turns since the last sleep, and it has been {awake}.",
            about="rest",
        )
