"""Flat-topped hexes in columns. The map begins at 0,0, and odd columns sit half a hex lower."""

import re
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from rules.outcomes import Refusal

# How many hexes the map may reach from its centre, and how many it may hold in all.
REACH = 40
MOST_HEXES = 1600
# Labels count from here, so they never change as the map grows, nor hint at where it ends.
_MIDDLE = 50


def label(column: int, row: int) -> str:
    """Two digits for the column and two for the row: 5149 is "fifty-one forty-nine"."""
    return f"{_MIDDLE + column:02}{_MIDDLE + row:02}"


class Spot(NamedTuple):
    column: int
    row: int

    @property
    def label(self) -> str:
        return label(*self)

    @property
    def in_reach(self) -> bool:
        return max(abs(self.column), abs(self.row)) <= REACH

    @property
    def neighbours(self) -> tuple["Spot", ...]:
        """Clockwise from the north."""
        column, row = self
        upper = row - 1 + column % 2
        return (
            Spot(column, row - 1),
            Spot(column + 1, upper),
            Spot(column + 1, upper + 1),
            Spot(column, row + 1),
            Spot(column - 1, upper + 1),
            Spot(column - 1, upper),
        )


class Side(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


CENTRE = Spot(0, 0)
FIRST_MAP = tuple(Spot(column, row) for column in range(-2, 3) for row in range(-2, 3))


def labelled(text: str) -> Spot | None:
    if not re.fullmatch("[0-9]{4}", text):
        return None
    spot = Spot(int(text[:2]) - _MIDDLE, int(text[2:]) - _MIDDLE)
    return spot if spot.in_reach else None


def fringe(spots: Collection[Spot]) -> list[Spot]:
    """The spots that border these."""
    around = {neighbour for spot in spots for neighbour in spot.neighbours}
    return sorted(spot for spot in around.difference(spots) if spot.in_reach)


def edge(spots: Collection[Spot], side: Side) -> list[Spot]:
    """The spot beyond that end of each column or row, so a ragged map stays in one piece."""
    outermost = min if side in (Side.NORTH, Side.WEST) else max
    step = outermost(-1, 1)
    upright = side in (Side.NORTH, Side.SOUTH)
    ends: dict[int, int] = {}
    for column, row in spots:
        line, along = (column, row) if upright else (row, column)
        ends[line] = outermost(along + step, ends.get(line, along + step))
    beyond = (Spot(line, end) if upright else Spot(end, line) for line, end in ends.items())
    if added := sorted(spot for spot in beyond if spot.in_reach):
        return added
    raise Refusal(f"The map reaches at most {REACH} hexes from where it began.")


def require_room(hexes: int) -> None:
    if hexes > MOST_HEXES:
        raise Refusal(f"A map holds at most {MOST_HEXES:,} hexes.")
