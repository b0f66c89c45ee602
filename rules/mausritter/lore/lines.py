"""A table as it is typed or pasted, a line for each entry, and as kept: one for each total."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import prod
from typing import NamedTuple

from rules.dice import Dice
from rules.outcomes import Refusal

MOST_FACES = 100
MOST_DICE = 9
ENTRY_LENGTH = 400

_BULLET = re.compile(r"^(?:[-*+–—]\s+|[•·◦▪]\s*)")
_LABEL = re.compile(
    r"(?P<low>[0-9]{1,4})(?:\s?[-–—]\s?(?P<high>[0-9]{1,4}))?"
    r"(?:(?P<mark>\s?[.):|](?![0-9])|\t|\s[-–—](?=\s))|\s|$)\s*(?P<text>.*)"
)
_HEADING = re.compile(r"(?P<number>[0-9]?)d(?P<sides>[0-9]{1,3})\b", re.IGNORECASE)
# Fewer rising numbers than this may well be chance, as in "2 rats" and "3 bats".
_NUMBERED_LIST = 4
# What a list with no heading is taken for, if it runs from the one total to the other.
_BELL_CURVES = {(n, n * sides): (n, sides) for n in (2, 3) for sides in (4, 6, 8, 10, 12, 20)}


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
    """An entry for each total that so many dice can show, from the lowest."""

    entries: Sequence[str] = ()
    dice: int = 1

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice + len(self.entries))

    @property
    def sides(self) -> int:
        return (self.totals.stop - 1) // self.dice

    @property
    def formula(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}d{self.sides}"

    @property
    def fits_its_dice(self) -> bool:
        return self.totals.stop - 1 == self.dice * self.sides <= MOST_FACES

    def at(self, total: int) -> str:
        return self.entries[total - self.dice]

    def total(self, faces: Sequence[int]) -> int:
        return sum(faces)

    def throw(self, dice: Dice, purpose: str) -> tuple[int, ...]:
        """A table of one entry takes no roll."""
        return dice.roll(self.dice, self.sides, purpose) if self.sides > 1 else (1,) * self.dice

    def runs(self) -> list[Run]:
        found: list[Run] = []
        for text, same in groupby(self.entries):
            low = found[-1].high + 1 if found else self.dice
            found.append(Run(low, low + len(list(same)) - 1, text))
        return found


def read_lines(text: str) -> Listing:
    """A bare number is dropped only where it counts the lines, so "3 rats" keeps its rats."""
    lines = [line for line in map(_undressed, text.splitlines()) if line]
    heading = _heading(lines)
    lines = lines[1:] if heading else lines
    labels = [_LABEL.fullmatch(line) for line in lines]
    dice, sides = _dice_in(heading) if heading else _dice_implied(labels) or (1, 0)
    listing = Listing(_entries(lines, labels, lowest=dice), dice)
    if len(listing.entries) < 2:
        raise Refusal("Write at least two entries, each on a line of its own.")
    if dice > 1 and listing.totals[-1] != dice * sides:
        raise Refusal(
            f"A {dice}d{sides} table needs one entry for each total from {dice} to {dice * sides}."
        )
    return listing


def write_lines(listing: Listing) -> str:
    """Text that `read_lines` turns back into this very listing."""
    heading = [listing.formula] if listing.dice > 1 else []
    return "\n".join([*heading, *(f"{run.label}. {run.text}" for run in listing.runs())])


def _entries(
    lines: Sequence[str], labels: Sequence[re.Match[str] | None], lowest: int
) -> list[str]:
    numbered = _rise(labels)
    entries: list[str] = []
    for line, label in zip(lines, labels, strict=True):
        entry, faces = line, 1
        if label and (numbered or _is_label(label, lowest + len(entries), throughout=all(labels))):
            entry, faces = label["text"], _faces(label)
        if len(entry) > ENTRY_LENGTH:
            raise Refusal(f"“{entry[:20]}…” is over {ENTRY_LENGTH} characters long.")
        if entry:
            entries += [" ".join(entry.split())] * faces
        if lowest - 1 + len(entries) > MOST_FACES:
            raise Refusal(f"A table has at most {MOST_FACES} faces, counting each in a range.")
    return entries


def _undressed(line: str) -> str:
    line = line.strip()
    if line.startswith("|"):
        # A row of a Markdown table, or the rule beneath its head.
        return line.strip("| \t") if line.strip("|-: \t") else ""
    return _BULLET.sub("", line)


def _rise(labels: Sequence[re.Match[str] | None]) -> bool:
    lows = [int(label["low"]) for label in labels if label]
    return len(lows) == len(labels) >= _NUMBERED_LIST and all(a < b for a, b in pairwise(lows))


def _heading(lines: Sequence[str]) -> re.Match[str] | None:
    """Such as "d6 Rumour" above a list that ends at 6, or "2d6" on a line of its own."""
    heading = _HEADING.match(lines[0]) if lines else None
    if heading is None or (heading[0] == lines[0] and _dice_in(heading)[0] > 1):
        return heading
    labels = [label for line in lines[1:] if (label := _LABEL.fullmatch(line))]
    if not labels or len(labels) < len(lines) - 1:
        return None
    return heading if _highest(labels[-1]) == prod(_dice_in(heading)) else None


def _dice_in(heading: re.Match[str]) -> tuple[int, int]:
    return int(heading["number"] or 0) or 1, int(heading["sides"])


def _dice_implied(labels: Sequence[re.Match[str] | None]) -> tuple[int, int] | None:
    """A list that runs from 2 to 12 without a gap is for 2d6."""
    spans = [(int(label["low"]), _highest(label)) for label in labels if label]
    if len(spans) < max(len(labels), 2) or any(a[1] + 1 != b[0] for a, b in pairwise(spans)):
        return None
    return _BELL_CURVES.get((spans[0][0], spans[-1][1]))


def _highest(label: re.Match[str]) -> int:
    return int(label["high"] or label["low"]) or 100


def _is_label(label: re.Match[str], next_face: int, *, throughout: bool) -> bool:
    in_step = int(label["low"]) == next_face
    return bool(label["mark"]) or (in_step and (throughout or bool(label["high"])))


def _faces(label: re.Match[str]) -> int:
    if not label["high"]:
        return 1
    low, high = int(label["low"]), 100 if label["high"] == "00" else int(label["high"])
    if high < low:
        raise Refusal(f"The range {low}-{high} runs backwards.")
    return high - low + 1
