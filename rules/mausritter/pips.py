"""Gaining, spending and handing over pips. Purses are added and removed to match."""

from dataclasses import dataclass, replace

from rules.mausritter.inventory import MOST_PIPS, Inventory
from rules.mausritter.settling import settle
from rules.outcomes import Event, Outcome, Refusal


def add_pips(inventory: Inventory, amount: int) -> Outcome[Inventory]:
    """Gain or spend pips. Only side effects are reported: the caller says what it was for."""
    pips = inventory.pips + amount
    if pips < 0:
        raise Refusal(f"Too few pips: {inventory.holder} has {inventory.pips:,}, not {-amount:,}.")
    if pips > MOST_PIPS:
        raise Refusal(f"Nobody can hold more than {MOST_PIPS:,} pips.")
    return settle(inventory, replace(inventory, pips=pips))


def spend(payer: Inventory, price: int) -> Outcome[Inventory]:
    if not payer.alive:
        raise Refusal(f"{payer.holder} is dead, and pays for nothing.")
    return add_pips(payer, -price)


@dataclass(frozen=True)
class PipsChanged(Event):
    kind = "pips_changed"

    who: str
    before: int
    after: int


def set_pips(inventory: Inventory, pips: int) -> Outcome[Inventory]:
    if pips == inventory.pips:
        return inventory, []
    after, side_effects = add_pips(inventory, pips - inventory.pips)
    changed = PipsChanged(who=after.holder, before=inventory.pips, after=pips)
    return after, [changed, *side_effects]


@dataclass(frozen=True)
class PipsPassed(Event):
    kind = "pips_passed"

    who: str
    taker: str
    amount: int
    from_stash: bool
    from_dead: bool = False


def pass_pips(
    giver: Inventory, taker: Inventory, amount: int
) -> Outcome[tuple[Inventory, Inventory]]:
    if amount < 1:
        raise Refusal("Hand over at least 1 pip.")
    poorer, giver_effects = add_pips(giver, -amount)
    richer, taker_effects = add_pips(taker, amount)
    passed = PipsPassed(
        who=giver.holder,
        taker=taker.holder,
        amount=amount,
        from_stash=giver.is_stash,
        from_dead=not giver.alive,
    )
    return (poorer, richer), [passed, *giver_effects, *taker_effects]


def percent_of(pips: int, percent: int) -> int:
    """Fees, repairs and upkeep round up."""
    return -(-pips * percent // 100)
