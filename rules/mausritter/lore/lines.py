"""A table as it is typed or pasted, a line for each entry, and as it is kept: one for each face."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rules.outcomes import Refusal

MOST_FACES = 100
ENTRY_LENGTH = 400

_BULLET = re.compile(r"^(?:[-*+–—]\s+|[•·◦▪]\s*)")
_LABEL = re.compile(
    r"(?P<low>[0-9]{1,4})(?:\s?[-–—]\s?(?P<high>[0-9]{1,4}))?"
    r"(?:(?P<mark>\s?[.):|](?![0-9])|\t|\s[-–—](?=\s))|\s|$)\s*(?P<text>.*)"
)
_HEADING = re.compile(r"(?P<number>[0-9]?)d(?P<sides>[0-9]{1,3})\b", re.IGNORECASE)
# Fewer rising numbers than this may well be chance, as in "2 rats" and "3 bats".
_NUMBERED_LIST = 4


class Run(NamedTuple):
    """Neighbouring faces that have the same entry."""

    low: int
    high: int
    text: str

    @property
    def label(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def read_lines(text: str) -> list[str]:
    """A bare number is dropped only where it counts the lines, so "3 rats" keeps its rats."""
    lines = [line for line in map(_undressed, text.splitlines()) if line]
    labels = [_LABEL.fullmatch(line) for line in lines]
    if labels and all(labels[1:]) and _names_the_die(lines[0], labels[-1]):
        lines, labels = lines[1:], labels[1:]
    numbered = _rise(labels)
    entries: list[str] = []
    for line, label in zip(lines, labels, strict=True):
        entry, faces = line, 1
        if label and (numbered or _is_label(label, len(entries) + 1, throughout=all(labels))):
            entry, faces = label["text"], _faces(label)
        if len(entry) > ENTRY_LENGTH:
            raise Refusal(f"“{entry[:20]}…” is over {ENTRY_LENGTH} characters long.")
        if entry:
            entries += [" ".join(entry.split())] * faces
        if len(entries) > MOST_FACES:
            raise Refusal(f"A table has at most {MOST_FACES} faces, counting each in a range.")
    if len(entries) < 2:
        raise Refusal("Write at least two entries, each on a line of its own.")
    return entries


def write_lines(entries: Sequence[str]) -> str:
    """Text that `read_lines` turns back into these very entries."""
    return "\n".join(f"{run.label}. {run.text}" for run in runs(entries))


def runs(entries: Sequence[str]) -> list[Run]:
    found: list[Run] = []
    for text, same in groupby(entries):
        before = found[-1].high if found else 0
        found.append(Run(before + 1, before + len(list(same)), text))
    return found


def _undressed(line: str) -> str:
    line = line.strip()
    if line.startswith("|"):
        # A row of a Markdown table, or the rule beneath its head.
        return line.strip("| \t") if line.strip("|-: \t") else ""
    return _BULLET.sub("", line)


def _rise(labels: Sequence[re.Match[str] | None]) -> bool:
    lows = [int(label["low"]) for label in labels if label]
    return len(lows) == len(labels) >= _NUMBERED_LIST and all(a < b for a, b in pairwise(lows))


def _names_the_die(heading: str, last: re.Match[str] | None) -> bool:
    """As "d6 Rumour" does above a list that ends at 6."""
    die = _HEADING.match(heading)
    if not (die and last):
        return False
    highest = int(last["high"] or last["low"]) or 100
    return highest == int(die["number"] or 1) * int(die["sides"])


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
