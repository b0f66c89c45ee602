"""The geometry of finding room for a card. It knows shapes and slots, and nothing of the game."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeAlias

from rules.mausritter.slots import SMALL, Layout, Place, Shape, Spot

Board: TypeAlias = dict[int, Spot]
# Held or worn cards moved, cards moved out of the pack, cards moved at all: lowest is best.
Upheaval: TypeAlias = tuple[int, int, int]


def taken(board: Board) -> frozenset[Place]:
    return frozenset().union(*(spot.slots for spot in board.values()))


def holds(layout: Layout, shapes: Sequence[Shape], blocked: frozenset[Place] = frozenset()) -> bool:
    """Whether any arrangement holds all these shapes, clear of the blocked slots."""
    if len(blocked) + sum(shape.size for shape in shapes) > len(layout.slots):
        return False
    return _holds_large(layout, tuple(sorted(s for s in shapes if s != SMALL)), blocked)


@cache
def _holds_large(layout: Layout, shapes: tuple[Shape, ...], blocked: frozenset[Place]) -> bool:
    # Ten slots allow few different questions, so the cache stays small.
    return not shapes or any(
        _holds_large(layout, shapes[1:], blocked | spot.slots)
        for spot in layout.spots(shapes[0])
        if blocked.isdisjoint(spot.slots)
    )


def fit(
    layout: Layout,
    board: Board,
    card_id: int,
    shape: Shape,
    *,
    pinned: int | None = None,
    vacated: frozenset[Place] = frozenset(),
) -> Board | None:
    """Find a card room: in `vacated` slots, else at the first fit, else by tidying the others.

    The `pinned` card is never moved. None means that no arrangement holds them all.
    """
    full = taken(board)
    if len(full) + shape.size > len(layout.slots):
        return None
    if free := [spot for spot in layout.spots(shape) if full.isdisjoint(spot.slots)]:
        return board | {card_id: max(free, key=lambda spot: len(spot.slots & vacated))}
    return _tidy(layout, board, card_id, shape, pinned)


def _tidy(
    layout: Layout, board: Board, card_id: int, shape: Shape, pinned: int | None
) -> Board | None:
    # One-slot cards go anywhere, so only the larger ones need a search: at most four of them.
    fixed = {id_: spot for id_, spot in board.items() if id_ == pinned}
    large = [id_ for id_, spot in board.items() if spot.shape != SMALL and id_ != pinned]
    best: Board | None = None
    least: Upheaval = (len(board) + 1, 0, 0)

    def arrangements(laid: Board, waiting: list[int]) -> Iterator[Board]:
        if _upheaval(board, laid) >= least:
            return
        if not waiting:
            yield _with_small_cards(layout, board, laid)
            return
        id_, full = waiting[0], taken(laid)
        spots = layout.spots(board[id_].shape if id_ in board else shape)
        for spot in sorted(spots, key=lambda spot: spot != board.get(id_)):
            if full.isdisjoint(spot.slots):
                yield from arrangements(laid | {id_: spot}, waiting[1:])

    for arrangement in arrangements(fixed, [card_id, *large]):
        if (upheaval := _upheaval(board, arrangement)) < least:
            best, least = arrangement, upheaval
    return best


def _with_small_cards(layout: Layout, before: Board, laid: Board) -> Board:
    """Leave each one-slot card where it was, unless a larger one now covers it."""
    covered = taken(laid)
    small = {id_: spot for id_, spot in before.items() if id_ not in laid}
    laid = laid | {id_: spot for id_, spot in small.items() if spot.at not in covered}
    full = taken(laid)
    free = (spot for spot in layout.spots(SMALL) if spot.at not in full)
    pushed = sorted(small.keys() - laid.keys(), key=lambda id_: (not small[id_].in_pack, id_))
    return laid | dict(zip(pushed, free, strict=False))


def _upheaval(before: Board, after: Board) -> Upheaval:
    moves = [(before[id_], to) for id_, to in after.items() if before.get(id_, to) != to]
    held = sum(not start.in_pack for start, _ in moves)
    unpacked = sum(start.in_pack and not end.in_pack for start, end in moves)
    return held, unpacked, len(moves)
