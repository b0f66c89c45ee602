"""Tidying up after any change: purses match the pips, and overflowing cards fill free slots."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.mausritter.cards import Card
from rules.mausritter.catalogue import PURSE
from rules.mausritter.inventory import Inventory, purses_for
from rules.mausritter.packing import fit
from rules.mausritter.slots import Place
from rules.outcomes import Event, Outcome


def settle(
    before: Inventory, changed: Inventory, *, pinned: int | None = None
) -> Outcome[Inventory]:
    """Make `changed` legal, and report the side effects since `before`.

    The `pinned` card was just put down on purpose: it stays, and the caller reports its move.
    """
    if place := changed.layout.loose:
        loose = (replace(card, at=place, turned=False, lit=False) for card in changed.cards)
        return replace(changed, cards=tuple(loose)), []
    after = _drop_spare_purses(_spill_grit(changed))
    # Room only shrinks from here, so a shape that finds none is not tried again.
    too_big = set()
    for card in queue(after.at(Place.OVERFLOW)):
        if card.face.shape not in too_big:
            after = _drop_in(after, card, pinned)
            if card.id not in after.board:
                too_big.add(card.face.shape)
    after = _add_purses(after, pinned)
    return after, _side_effects(before, after, pinned)


def queue(waiting: Iterable[Card]) -> list[Card]:
    """The order in which cards are offered room. Purses then take whatever is left."""
    cards = (card for card in waiting if not card.face.is_purse)
    return sorted(cards, key=lambda card: not card.face.is_condition)


def _drop_in(inventory: Inventory, card: Card, pinned: int | None) -> Inventory:
    board = fit(inventory.layout, inventory.board, card.id, card.face.shape, pinned=pinned)
    return inventory.with_board(board) if board else inventory


def _spill_grit(inventory: Inventory) -> Inventory:
    """Move out the conditions that Grit no longer holds, after a level was lowered by hand."""
    spilt = inventory.at(Place.GRIT)[inventory.grit :]
    return inventory.with_cards(replace(card, at=Place.OVERFLOW) for card in spilt)


def _stacked_purses(inventory: Inventory) -> list[Card]:
    return [card for card in inventory.at(Place.OVERFLOW) if card.face.is_purse]


def _drop_spare_purses(inventory: Inventory) -> Inventory:
    stacks_needed = 1 if inventory.overflowing_purses > 0 else 0
    return inventory.without(
        *_stacked_purses(inventory)[stacks_needed:],
        *inventory.slotted_purses[purses_for(inventory.pips) :],
    )


def _add_purses(inventory: Inventory, pinned: int | None) -> Inventory:
    while inventory.overflowing_purses > 0:
        purse = next(iter(_stacked_purses(inventory)), inventory.new_card(PURSE))
        inventory = _drop_in(inventory.with_card(purse), purse, pinned)
        if purse.id not in inventory.board:
            break
    return inventory


@dataclass(frozen=True)
class CardShifted(Event):
    kind = "card_shifted"

    card: str
    to: Place


@dataclass(frozen=True)
class PursesChanged(Event):
    kind = "purses_changed"

    who: str
    purses: int


@dataclass(frozen=True)
class EncumbranceChanged(Event):
    kind = "encumbrance_changed"

    who: str
    encumbered: bool


def _side_effects(before: Inventory, after: Inventory, pinned: int | None) -> list[Event]:
    was = {card.id: (card.at, card.turned) for card in before.cards}
    events: list[Event] = [
        CardShifted(card=card.name, to=card.at)
        for card in after.cards
        if card.id != pinned and card.id in was and was[card.id] != (card.at, card.turned)
    ]
    if purses_for(before.pips) != purses_for(after.pips):
        events.append(PursesChanged(who=after.holder, purses=purses_for(after.pips)))
    if before.encumbered != after.encumbered:
        events.append(EncumbranceChanged(who=after.holder, encumbered=after.encumbered))
    return events
