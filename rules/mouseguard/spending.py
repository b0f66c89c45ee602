"""What checks buy for a trait, and what a wise's four marks buy."""

from dataclasses import dataclass, replace

from rules.mouseguard.advancement import mark
from rules.mouseguard.growth import gain_wise
from rules.mouseguard.guard import Guard
from rules.mouseguard.skills import NAMES
from rules.mouseguard.traits import TOP_LEVEL, Trait
from rules.mouseguard.wises import Wise
from rules.outcomes import Event, Outcome, Refusal

CHARGE_COST = 3
_RECHARGE_COSTS = {1: 2, TOP_LEVEL: 4}


def recharge_cost(trait: Trait) -> int:
    """In checks. It is 0 for a trait that needs no recharging."""
    return _RECHARGE_COSTS.get(trait.strength, 0) if trait.spent else 0


def can_charge(trait: Trait) -> bool:
    return not trait.charged and trait.level < TOP_LEVEL


@dataclass(frozen=True)
class TraitCharged(Event):
    """Checks recharged a spent trait, or else `raised` it a level for the session."""

    kind = "trait_charged"

    who: str
    trait: str
    cost: int
    raised: bool


def recharge(guard: Guard, name: str) -> Outcome[Guard]:
    trait = guard.trait(name)
    if not (cost := recharge_cost(trait)):
        raise Refusal(f"{name} needs no recharging.")
    return _bought(guard, replace(trait, spent=False), cost, charged=False)


def charge(guard: Guard, name: str) -> Outcome[Guard]:
    trait = guard.trait(name)
    if not can_charge(trait):
        raise Refusal(f"{name} can go no higher this session.")
    return _bought(guard, replace(trait, charged=True, spent=False), CHARGE_COST, charged=True)


@dataclass(frozen=True)
class WiseRewarded(Event):
    """A wise's four marks bought a pass or a fail in `skill`, or else the `new` wise."""

    kind = "wise_rewarded"

    who: str
    wise: str
    skill: str
    passed: bool
    new: str


def trade_for_mark(guard: Guard, name: str, skill: str, passed: bool) -> Outcome[Guard]:
    """Trade a wise's four marks for a pass or a fail in a skill."""
    check_complete(guard, name)
    guard, events = mark(guard.with_wise(Wise(name)), skill, passed)
    return guard, [_rewarded(guard, name, skill=NAMES[skill], passed=passed), *events]


def trade_for_wise(guard: Guard, name: str, new: str) -> Outcome[Guard]:
    """Trade a wise with its four marks for another."""
    check_complete(guard, name)
    return gain_wise(guard, new, instead_of=name), [_rewarded(guard, name, new=new)]


def _bought(guard: Guard, trait: Trait, cost: int, *, charged: bool) -> Outcome[Guard]:
    bought = TraitCharged(who=guard.name, trait=trait.name, cost=cost, raised=charged)
    return guard.earning(checks=-cost).with_trait(trait), [bought]


def check_complete(guard: Guard, name: str) -> None:
    if not guard.wise(name).complete:
        raise Refusal(f"{name} does not have all four marks yet.")


def _rewarded(
    guard: Guard, wise: str, skill: str = "", passed: bool = False, new: str = ""
) -> Event:
    return WiseRewarded(who=guard.name, wise=wise, skill=skill, passed=passed, new=new)
