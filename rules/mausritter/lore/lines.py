"""A table as it is kept, with an entry for each result of its dice, and as it is written out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rules.dice import D66, Dice, tens_and_units

MOST_FACES = 100
MOST_DICE = 9
ENTRY_LENGTH = 400


class Die(NamedTuple):
    """What a table is rolled with."""

    number: int
    sides: int
    # Two d6, read as tens and units.
    is_d66: bool = False

    @property
    def totals(self) -> Sequence[int]:
        return D66 if self.is_d66 else range(self.number, self.number * self.sides + 1)

    def __str__(self) -> str:
        if self.is_d66:
            return "d66"
        # One die of 66 sides must not be taken for that.
        return "1–66" if self.sides == 66 else f"{self.number}d{self.sides}".removeprefix("1")


TENS_AND_UNITS = Die(2, 6, is_d66=True)


class Run(NamedTuple):
    """Neighbouring faces that have the same entry."""

    low: int
    high: int
    text: str

    @property
    def label(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class Listing:
    """An entry for each total that so many dice can show, from the lowest.

    Two dice that are added have an odd number of totals, so two with 36 entries are a d66.
    """

    entries: Sequence[str] = ()
    dice: int = 1

    @property
    def die(self) -> Die:
        if (self.dice, len(self.entries)) == (TENS_AND_UNITS.number, len(D66)):
            return TENS_AND_UNITS
        return Die(self.dice, (self.dice + len(self.entries) - 1) // self.dice)

    @property
    def totals(self) -> Sequence[int]:
        return self.die.totals

    @property
    def formula(self) -> str:
        return str(self.die)

    @property
    def fits_its_dice(self) -> bool:
        return 0 < len(self.totals) == len(self.entries) and self.totals[-1] <= MOST_FACES

    def at(self, total: int) -> str:
        return self.entries[self.totals.index(total)]

    def throw(self, dice: Dice, purpose: str) -> tuple[int, ...]:
        """A table of one entry takes no roll."""
        number, sides, is_d66 = self.die
        purpose = f"{purpose}: tens, then units" if is_d66 else purpose
        return dice.roll(number, sides, purpose) if sides > 1 else (1,) * number

    def total(self, faces: Sequence[int]) -> int:
        return tens_and_units(faces) if self.die.is_d66 else sum(faces)

    def runs(self) -> list[Run]:
        found = []
        for text, same in groupby(self.totals, self.at):
            totals = list(same)
            found.append(Run(totals[0], totals[-1], text))
        return found


def write_lines(listing: Listing) -> str:
    """Text that the table reader turns back into this very listing."""
    heading = [listing.formula] if listing.dice > 1 else []
    return "\n".join([*heading, *(f"{run.label}. {run.text}" for run in listing.runs())])
