"""Bringing treasure home: what it is worth in XP, and how its pips are split."""

from dataclasses import dataclass, replace

from rules.mausritter.belongings import check_can_leave
from rules.mausritter.cards import Card, Kind
from rules.mausritter.inventory import Inventory
from rules.mausritter.levels import set_xp
from rules.mausritter.mouse import Mouse
from rules.mausritter.pips import add_pips
from rules.mausritter.settling import settle
from rules.outcomes import Event, Outcome, Refusal, event


@dataclass(frozen=True)
class Split:
    worth: int
    xp_each: int
    pips_each: int
    # No pip is lost: what does not divide stays with the party.
    left_over: int
    # Whether each mouse's pips go to its bank, not its pockets.
    banked: bool = False


def is_loot(inventory: Inventory, card: Card) -> bool:
    """Treasure wherever it is carried, and anything of value in the stash."""
    is_haul = card.face.kind is Kind.TREASURE or inventory.is_stash
    return is_haul and bool(card.face.value) and not card.counted


def split(*, pips: int, kept_worth: int, shares: int, mice: int, banked: bool = False) -> Split:
    """`pips` includes what cards were sold for. Followers' `shares` come out of it first."""
    if not mice:
        raise Refusal("Choose who shares in it.", about="to")
    if not pips + kept_worth:
        raise Refusal("There is nothing to bring home: add pips, or pick a card.")
    if shares > pips:
        raise Refusal(f"Too few pips: the followers’ shares are {shares:,}, out of {pips:,}.")
    each, left_over = divmod(pips - shares, mice)
    return Split(pips + kept_worth, (pips + kept_worth) // mice, each, left_over, banked)


def hand_in(
    inventory: Inventory, pips: int, sold: list[Card], kept: list[Card]
) -> Outcome[Inventory]:
    """Put pips and sold cards in the pot. Kept cards stay, and will not count again."""
    for card in sold:
        check_can_leave(inventory, card)
    emptier, _ = add_pips(inventory.without(*sold), -pips)
    for card in kept:
        emptier = emptier.with_card(replace(emptier.card(card.id), counted=True))
    return settle(inventory, emptier)


def take_cut(mouse: Mouse, cut: Split) -> Outcome[Mouse]:
    mouse.check_alive()
    inventory, side_effects = add_pips(mouse.inventory, 0 if cut.banked else cut.pips_each)
    after, earned = set_xp(mouse.carrying(inventory), mouse.xp + cut.xp_each)
    return after, [*earned, *side_effects]


def announce(cut: Split, sold: list[Card], kept: list[Card], shares: int) -> Event:
    return event(
        "treasure_home",
        worth=cut.worth,
        pips_each=cut.pips_each,
        left_over=cut.left_over,
        sold=[card.name for card in sold],
        kept=[card.name for card in kept],
        shares=shares,
        banked=cut.banked,
    )
