"""Keeping a rolled list from repeating itself."""

from collections.abc import Callable, Collection
from typing import TypeVar

from rules.dice import Dice
from rules.tables import Table

T = TypeVar("T")

_TRIES = 20


def fresh(roll: Callable[[], T], is_repeat: Callable[[T], bool]) -> T:
    """A repeat is rolled again, but not for ever: the table may have nothing else left."""
    for _ in range(_TRIES):
        result = roll()
        if not is_repeat(result):
            break
    return result


def unused(table: Table[str], dice: Dice, others: Collection[str]) -> str:
    """An entry that went into none of these others."""
    return fresh(lambda: table.roll(dice), lambda entry: any(entry in each for each in others))
