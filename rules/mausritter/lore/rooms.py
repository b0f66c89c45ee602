"""Stocking a room: its type, then whether it has a creature and treasure, then what is there."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from rules.dice import Dice
from rules.mausritter.lore import room_contents
from rules.mausritter.lore.encounters import met_in_a_room
from rules.mausritter.lore.generators import Results
from rules.mausritter.lore.variety import unused
from rules.tables import Table


class RoomType(StrEnum):
    EMPTY = "empty"
    OBSTACLE = "obstacle"
    TRAP = "trap"
    PUZZLE = "puzzle"
    LAIR = "lair"


class Stock(NamedTuple):
    """The chances are in six."""

    features: Table[str]
    creature_chance: int
    treasure_chance: int


class Contents(NamedTuple):
    type: RoomType
    feature: str
    creature: str
    treasure: bool


ROOM_TYPES = Table(
    "Room type",
    1,
    6,
    {
        (1, 2): RoomType.EMPTY,
        (3, 3): RoomType.OBSTACLE,
        (4, 4): RoomType.TRAP,
        (5, 5): RoomType.PUZZLE,
        (6, 6): RoomType.LAIR,
    },
)

STOCKS = {
    RoomType.EMPTY: Stock(room_contents.EMPTY_ROOMS, 3, 1),
    RoomType.OBSTACLE: Stock(room_contents.OBSTACLES, 2, 1),
    RoomType.TRAP: Stock(room_contents.TRAPS, 1, 2),
    RoomType.PUZZLE: Stock(room_contents.PUZZLES, 1, 5),
    RoomType.LAIR: Stock(room_contents.LAIRS, 5, 4),
}


def stock_room(dice: Dice, theme: Results, taken: Collection[str] = ()) -> Contents:
    """`taken` is the features that the site has already."""
    room_type = ROOM_TYPES.roll(dice)
    stock = STOCKS[room_type]
    occupied = dice.one(6, "Creature") <= stock.creature_chance
    treasure = dice.one(6, "Treasure") <= stock.treasure_chance
    feature = unused(stock.features, dice, taken)
    creature = met_in_a_room(dice, theme) if occupied else ""
    return Contents(room_type, feature, creature, treasure)
