"""Joining two people's edits of one note, so that neither is lost."""

from difflib import SequenceMatcher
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
        merged += [line for line in edit.lines if not (collides and line in previous.lines)]
        done, previous = max(done, edit.end), edit
    return "\n".join(merged + original[done:])


def _edits(original: list[str], changed: list[str]) -> list[Edit]:
    steps = SequenceMatcher(None, original, changed).get_opcodes()
    return [Edit(i1, i2, tuple(changed[j1:j2])) for tag, i1, i2, j1, j2 in steps if tag != "equal"]
