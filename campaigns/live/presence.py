"""Who has a page open on other server processes. It is never stored."""

import time
from typing import NamedTuple

REPEAT_SECONDS = 20
_TRUSTED_FOR = 3 * REPEAT_SECONDS


class Presence(NamedTuple):
    """The seats that one process has at a table. If it is `asking`, the others answer in kind."""

    process: str
    seats: list[int]
    asking: bool


class Elsewhere:
    """Each process repeats who sits with it, so one that dies is soon forgotten."""

    def __init__(self) -> None:
        self._heard: dict[str, tuple[float, list[int]]] = {}

    def hear(self, presence: Presence) -> None:
        self._heard[presence.process] = (time.monotonic(), presence.seats)
        self._heard = self._current()

    def seats(self) -> set[int]:
        return {seat for _, seats in self._current().values() for seat in seats}

    def _current(self) -> dict[str, tuple[float, list[int]]]:
        oldest = time.monotonic() - _TRUSTED_FOR
        return {
            name: (at, seats) for name, (at, seats) in self._heard.items() if seats and at > oldest
        }
