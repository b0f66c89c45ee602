"""Where a card can lie, and the rectangles that it can cover there."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple


class Place(StrEnum):
    """The slots, in the order in which gained cards fill them, then the places off the grid."""

    PACK_1 = "pack-1"
    PACK_2 = "pack-2"
    PACK_3 = "pack-3"
    PACK_4 = "pack-4"
    PACK_5 = "pack-5"
    PACK_6 = "pack-6"
    BODY_1 = "body-1"
    BODY_2 = "body-2"
    OFF_PAW = "off-paw"
    MAIN_PAW = "main-paw"
    GRIT = "grit"
    OVERFLOW = "overflow"
    STASH = "stash"
    BANK = "bank"


PAWS = frozenset({Place.MAIN_PAW, Place.OFF_PAW})
BODY = frozenset({Place.BODY_1, Place.BODY_2})
FILL_ORDER = {place: rank for rank, place in enumerate(Place)}


class Shape(NamedTuple):
    wide: int
    tall: int

    @property
    def size(self) -> int:
        return self.wide * self.tall

    def turned(self) -> "Shape":
        return Shape(self.tall, self.wide)


SMALL, TALL, WIDE = Shape(1, 1), Shape(1, 2), Shape(2, 1)
LARGE, HUGE = Shape(2, 2), Shape(3, 2)
SHAPES = (SMALL, TALL, WIDE, LARGE, HUGE)


class Spot(NamedTuple):
    """One way for a card of some shape to lie in the slots."""

    at: Place
    turned: bool
    shape: Shape
    slots: frozenset[Place]
    in_pack: bool


@dataclass(frozen=True)
class Block:
    """A rectangle of slots. No card lies across two blocks."""

    is_pack: bool
    rows: tuple[tuple[Place, ...], ...]

    @cached_property
    def slots(self) -> tuple[Place, ...]:
        return tuple(slot for row in self.rows for slot in row)

    def spots(self, shape: Shape, *, turned: bool) -> list[Spot]:
        wide, tall = shape.turned() if turned else shape
        corners = product(range(len(self.rows) - tall + 1), range(len(self.rows[0]) - wide + 1))
        return [
            Spot(
                self.rows[top][left],
                turned,
                shape,
                frozenset(s for row in self.rows[top : top + tall] for s in row[left:][:wide]),
                self.is_pack,
            )
            for top, left in corners
        ]


@dataclass(frozen=True, eq=False)
class Layout:
    """A carrier's slots. A store has none: all its cards lie `loose` in one place."""

    blocks: tuple[Block, ...]
    loose: Place | None = None

    @cached_property
    def slots(self) -> frozenset[Place]:
        return frozenset(slot for block in self.blocks for slot in block.slots)

    def spots(self, shape: Shape) -> tuple[Spot, ...]:
        """Every way the shape can lie, in first-fit order: pack first, and upright first."""
        return _spots(self, shape)


@cache
def _spots(layout: Layout, shape: Shape) -> tuple[Spot, ...]:
    turns = (False,) if shape.wide == shape.tall else (False, True)
    spots = [
        s for b, turned in product(layout.blocks, turns) for s in b.spots(shape, turned=turned)
    ]
    spots.sort(key=lambda s: (not s.in_pack, s.turned, sorted(FILL_ORDER[p] for p in s.slots)))
    return tuple(spots)


_PAWS_AND_BODY = Block(False, ((Place.MAIN_PAW, Place.BODY_1), (Place.OFF_PAW, Place.BODY_2)))
_PACK_ROWS = (
    (Place.PACK_1, Place.PACK_2, Place.PACK_3),
    (Place.PACK_4, Place.PACK_5, Place.PACK_6),
)

MOUSE = Layout((_PAWS_AND_BODY, Block(True, _PACK_ROWS)))
HIRELING = Layout((_PAWS_AND_BODY, Block(True, ((Place.PACK_1,), (Place.PACK_2,)))))
STASH = Layout((), Place.STASH)
BANK = Layout((), Place.BANK)
