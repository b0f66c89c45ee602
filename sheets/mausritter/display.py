"""What a template needs in order to draw a card, so that it holds no rule of its own."""

from typing import NamedTuple

from rules.mausritter.cards import Card
from rules.mausritter.inventory import Inventory
from rules.mausritter.moves import landings_in
from rules.mausritter.slots import Block, Layout, Place
from sheets.mausritter.verbs import on_the_bar


class Shown(NamedTuple):
    """All that decides how a card looks, so that one drawing serves until any of it changes."""

    card: Card
    layout: Layout
    bears_curses: bool
    works: bool
    damage_die: int
    # For a purse: what is in it, and how many it stands for.
    pips: int
    stacked: int
    may_change: bool
    # The buttons of the card bar that apply to it.
    verbs: str
    # Each legal place with what the card would cover: `pack-1:pack-1,pack-4 grit:grit`.
    drops: str


def shown(
    inventory: Inventory, *, may_change: bool, dropped_in: Inventory | None = None
) -> list[Shown]:
    """`dropped_in` is the inventory in whose slots the viewer may drop a store's cards."""
    if may_change and dropped_in is None and not inventory.is_store:
        dropped_in = inventory
    landings = landings_in(dropped_in) if dropped_in else None
    return [
        _show(
            inventory,
            card,
            may_change=may_change,
            verbs=" ".join(on_the_bar(inventory, card)) if may_change else "",
            drops=_drops(landings(card)) if landings else "",
        )
        for card in inventory.cards
    ]


def left_behind(inventory: Inventory, *, may_take: bool) -> list[Shown]:
    """What can be taken from the dead."""
    return [_show(inventory, card, verbs="take" if may_take else "") for card in inventory.items]


def cell(block: Block, slot: Place) -> tuple[int, int]:
    """A slot's row and column, counted from 1 as CSS does."""
    row, column = divmod(block.slots.index(slot), len(block.rows[0]))
    return row + 1, column + 1


def area(block: Block, card: Card) -> str:
    """The slots that a card covers, as CSS's `grid-area`."""
    row, column = cell(block, card.at)
    return f"{row} / {column} / span {card.shape.tall} / span {card.shape.wide}"


def laid(block: Block, cards: list[Shown]) -> list[tuple[Shown, str]]:
    """Those that lie in this block, in reading order, each with its area."""
    by_slot = {each.card.at: each for each in cards}
    return [(it, area(block, it.card)) for slot in block.slots if (it := by_slot.get(slot))]


def _show(
    inventory: Inventory, card: Card, *, verbs: str, may_change: bool = False, drops: str = ""
) -> Shown:
    return Shown(
        card,
        inventory.layout,
        inventory.bears_curses,
        inventory.works(card),
        inventory.damage_die(card) if card.face.damage else 0,
        inventory.pips_in(card) if card.face.is_purse else 0,
        inventory.stacked(card),
        may_change,
        verbs,
        drops,
    )


def _drops(landings: dict[Place, frozenset[Place]]) -> str:
    found = sorted(landings.items())
    return " ".join(f"{place}:{','.join(sorted(covered))}" for place, covered in found)
