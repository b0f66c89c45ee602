"""Tables that are rolled on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.dice import Dice

T = TypeVar("T")


@dataclass(frozen=True)
class Table(Generic[T]):
    """`rows` is keyed by the lowest and highest total of each entry.

    A table that leaves a total out, or has it twice, cannot be made.
    """

    title: str
    number: int
    sides: int
    rows: Mapping[tuple[int, int], T]

    def __post_init__(self) -> None:
        covered = sorted(total for low, high in self.rows for total in range(low, high + 1))
        if covered != list(self.totals):
            raise ValueError(f"{self.title} does not cover {self.number}d{self.sides} once.")

    @classmethod
    def of(cls, title: str, *entries: T) -> "Table[T]":
        """One die, with a face for each entry."""
        return cls(title, 1, len(entries), {(n, n): each for n, each in enumerate(entries, 1)})

    @property
    def totals(self) -> range:
        return range(self.number, self.number * self.sides + 1)

    def at(self, total: int) -> T:
        """A modifier cannot carry a total off either end."""
        total = min(max(total, self.totals[0]), self.totals[-1])
        return next(entry for (low, high), entry in self.rows.items() if low <= total <= high)

    def throw(self, dice: Dice) -> tuple[int, ...]:
        return dice.roll(self.number, self.sides, self.title)

    def roll(self, dice: Dice) -> T:
        return self.at(sum(self.throw(dice)))
