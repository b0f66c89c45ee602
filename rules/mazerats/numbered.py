"""Lists whose entries have lasting ids, so that a stale page cannot change the wrong entry."""

from itertools import chain, count
from typing import Annotated, Protocol, TypeVar

from rules.documents import between
from rules.outcomes import Refusal

LONGEST_LIST = 60
LAST_ID = 999
Id = Annotated[int, between(0, LAST_ID)]


class Numbered(Protocol):
    @property
    def id(self) -> int: ...


N = TypeVar("N", bound=Numbered)


def find(entries: tuple[N, ...], wanted: int) -> N:
    for entry in entries:
        if entry.id == wanted:
            return entry
    raise Refusal("That is no longer on the sheet.")


def free_id(entries: tuple[N, ...], above: int) -> int:
    """The first unused id past `above`. Lower ones are reused only when those have run out."""
    if len(entries) >= LONGEST_LIST:
        raise Refusal(f"The sheet has room for {LONGEST_LIST} of these, and no more.")
    taken = {entry.id for entry in entries}
    numbers = chain(range(above + 1, LAST_ID + 1), count(1))
    return next(number for number in numbers if number not in taken)


def swapped(entries: tuple[N, ...], changed: N) -> tuple[N, ...]:
    return tuple(changed if entry.id == changed.id else entry for entry in entries)


def without(entries: tuple[N, ...], unwanted: int) -> tuple[N, ...]:
    return tuple(entry for entry in entries if entry.id != unwanted)


def check_ids(entries: tuple[N, ...]) -> None:
    if len({entry.id for entry in entries}) < len(entries):
        raise ValueError("two entries of one list have the same id")
