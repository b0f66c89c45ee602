"""Merging two people's edits of one note, so that neither is lost."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

# Comparing is quadratic, and done under the lock. A longer changed stretch counts as one edit.
MOST_LINES_COMPARED = 1000


class Edit(NamedTuple):
    """These lines replace those of the original from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]


def merge(base: str, mine: str, theirs: str) -> str:
    """Apply both sets of edits by line. Where both rewrote a line, both versions are kept."""
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    original = base.split("\n")
    edits = [*_edits(original, theirs.split("\n")), *_edits(original, mine.split("\n"))]
    merged: list[str] = []
    done, previous = 0, Edit(-1, -1, ())
    for edit in sorted(edits, key=lambda edit: edit.start):
        collides = edit.start < previous.end or edit.start == previous.start
        merged += original[done : edit.start]
        if collides:
            _weave(merged, previous.lines, edit.lines)
        else:
            merged += edit.lines
        done, previous = max(done, edit.end), edit
    return "\n".join(merged + original[done:])


def _weave(merged: list[str], there: tuple[str, ...], lines: tuple[str, ...]) -> None:
    """Add lines after those just written, less any beginning and ending that the two share."""
    start = _shared(there, lines)
    end = _shared(there[start:][::-1], lines[start:][::-1])
    merged[len(merged) - end : len(merged) - end] = lines[start : len(lines) - end]


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    """How many lines the two have in common at their start."""
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _edits(original: list[str], changed: list[str]) -> list[Edit]:
    head = _shared(original, changed)
    tail = _shared(original[head:][::-1], changed[head:][::-1])
    old, new = original[head : len(original) - tail], changed[head : len(changed) - tail]
    if max(len(old), len(new)) > MOST_LINES_COMPARED:
        return [Edit(head, head + len(old), tuple(new))]
    return [
        Edit(head + i1, head + i2, tuple(new[j1:j2]))
        for tag, i1, i2, j1, j2 in SequenceMatcher(None, old, new).get_opcodes()
        if tag != "equal"
    ]
