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
    numbered = _rise(labels)
    entries: list[str] = []
    for line, label in zip(lines, labels, strict=True):
        entry, faces = line, 1
        if label and (numbered or _is_label(label, len(entries) + 1)):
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


def _is_label(label: re.Match[str], next_face: int) -> bool:
    return bool(label["high"] or label["mark"]) or int(label["low"]) == next_face


def _faces(label: re.Match[str]) -> int:
    if not label["high"]:
        return 1
    low, high = int(label["low"]), 100 if label["high"] == "00" else int(label["high"])
    if high < low:
        raise Refusal(f"The range {low}-{high} runs backwards.")
    return high - low + 1
