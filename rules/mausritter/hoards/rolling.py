"""Rolling a hoard: two d20, and one more for each question that is answered yes."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeAlias

from rules.dice import Dice
from rules.mausritter import swords
from rules.mausritter.cards import Face
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.hoards import treasures
from rules.mausritter.hoards.finds import LOST_MOUSE, PIPS, Find
from rules.outcomes import Event, Outcome, in_secret
from rules.tables import Table

Source: TypeAlias = Callable[[Dice], Find]

LEAST_ROLLS = 2


class Question(StrEnum):
    RUIN = "ruin"
    MAGIC = "magic"
    GUARDED = "guarded"
    HARD_WON = "hard-won"


def _card(table: Table[Face]) -> Source:
    return lambda dice: Find(table.roll(dice))


def _d6_of(face: Face, times: int = 1) -> Source:
    return lambda dice: Find(face, dice.one(6, f"{face.name}: how many") * times)


def _pips(name: str, drawing: str, times: int) -> Source:
    return _d6_of(replace(PIPS, name=name, drawing=drawing), times)


def _any_of(table: Table[Source]) -> Source:
    return lambda dice: table.roll(dice)(dice)


USEFUL: Table[Source] = Table.of(
    "Useful treasure",
    _d6_of(CATALOGUE["rations"]),
    _d6_of(CATALOGUE["torches"]),
    _card(treasures.WEAPON),
    _card(treasures.ARMOUR),
    _card(treasures.TOOL),
    lambda dice: Find(LOST_MOUSE),
)

_BY_NAME: dict[str, Source] = {
    "sword": lambda dice: Find(swords.forge(dice)),
    "spell": _card(treasures.SPELL),
    "trinket": _card(treasures.TRINKETS),
    "valuable": _card(treasures.VALUABLE),
    "unusual": _card(treasures.UNUSUAL),
    "large": _card(treasures.BULKY),
    "useful": _any_of(USEFUL),
    "pips": _pips("Bag of pips", "purse", 50),
}

TREASURE: Table[Source] = Table(
    "Treasure",
    1,
    20,
    {
        (1, 1): _BY_NAME["sword"],
        (2, 2): _BY_NAME["spell"],
        (3, 3): _BY_NAME["trinket"],
        (4, 4): _BY_NAME["valuable"],
        (5, 5): _BY_NAME["unusual"],
        (6, 8): _BY_NAME["large"],
        (9, 10): _BY_NAME["useful"],
        (11, 11): _pips("Box of pips", "chest", 100),
        (12, 14): _BY_NAME["pips"],
        (15, 17): _pips("Purse of pips", "purse", 10),
        (18, 20): _pips("Loose pips", "coins", 5),
    },
)

roll_find = _any_of(TREASURE)

# What the GM can roll for, to add one find.
SOURCES = {"any": roll_find, **_BY_NAME}


@dataclass(frozen=True)
class HoardRolled(Event):
    kind = "hoard_rolled"

    name: str
    faces: tuple[int, ...]
    finds: list[str]


def roll_hoard(name: str, answered_yes: Collection[Question], dice: Dice) -> Outcome[list[Find]]:
    faces = dice.roll(LEAST_ROLLS + len(set(answered_yes)), TREASURE.sides, TREASURE.title)
    finds = [TREASURE.at(face)(dice) for face in faces]
    rolled = HoardRolled(name=name, faces=faces, finds=[find.label for find in finds])
    return finds, in_secret(rolled)
