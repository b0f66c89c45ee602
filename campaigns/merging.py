"""Joining two people's edits of one note, so that neither is lost."""

from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple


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


def _shared(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _edits(original: list[str], changed: list[str]) -> list[Edit]:
    steps = SequenceMatcher(None, original, changed).get_opcodes()
    return [Edit(i1, i2, tuple(changed[j1:j2])) for tag, i1, i2, j1, j2 in steps if tag != "equal"]
