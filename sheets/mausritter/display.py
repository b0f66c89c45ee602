"""What a template needs in order to draw a card, so that it holds no rule of its own."""

from dataclasses import dataclass
from functools import lru_cache

from rules.mausritter.cards import Card
from rules.mausritter.inventory import Inventory
from rules.mausritter.moves import landings
from rules.mausritter.slots import Block, Place
from sheets.mausritter import verbs


@dataclass(frozen=True)
class Shown:
    card: Card
    inventory: Inventory
    # The inventory in whose slots the viewer may drop it, if any.
    dropped_in: Inventory | None
    may_change: bool
    taken_from_the_dead: bool = False

    @property
    def works(self) -> bool:
        return self.inventory.works(self.card)

    @property
    def drops(self) -> str:
        """Each legal place with what the card would cover: `pack-1:pack-1,pack-4 grit:grit`."""
        return _drops(self.dropped_in, self.card) if self.dropped_in else ""

    @property
    def verbs(self) -> str:
        """The buttons of the card bar that apply to it."""
        if self.taken_from_the_dead:
            return "take"
        return " ".join(verbs.on_the_bar(self.inventory, self.card)) if self.may_change else ""


def shown(
    inventory: Inventory, *, may_change: bool, dropped_in: Inventory | None = None
) -> list[Shown]:
    if may_change and dropped_in is None and not inventory.is_store:
        dropped_in = inventory
    return [Shown(card, inventory, dropped_in, may_change) for card in inventory.cards]


def left_behind(inventory: Inventory, *, may_take: bool) -> list[Shown]:
    """What can be taken from the dead."""
    return [Shown(card, inventory, None, False, may_take) for card in inventory.items]


def cell(block: Block, slot: Place) -> tuple[int, int]:
    """A slot's row and column, counted from 1 as CSS does."""
    row, column = divmod(block.slots.index(slot), len(block.rows[0]))
    return row + 1, column + 1


@lru_cache(maxsize=2048)
def _drops(inventory: Inventory, card: Card) -> str:
    found = sorted(landings(inventory, card).items())
    return " ".join(f"{place}:{','.join(sorted(covered))}" for place, covered in found)
