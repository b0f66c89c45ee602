"""Who has a page open on other server processes. It is never stored."""

import time

REPEAT_SECONDS = 20
_TRUSTED_FOR = 3 * REPEAT_SECONDS


class Elsewhere:
    """Each process repeats who sits with it, so one that dies is soon forgotten."""

    def __init__(self) -> None:
        self._heard: dict[str, tuple[float, list[int]]] = {}

    def hear(self, process: str, seats: list[int]) -> bool:
        """Return whether this process is a newcomer, which has yet to hear from us."""
        newcomer = bool(seats) and process not in self._heard
        self._heard[process] = (time.monotonic(), seats)
        self._heard = self._current()
        return newcomer

    def seats(self) -> set[int]:
        return {seat for _, seats in self._current().values() for seat in seats}

    def _current(self) -> dict[str, tuple[float, list[int]]]:
        oldest = time.monotonic() - _TRUSTED_FOR
        return {
            name: (at, seats) for name, (at, seats) in self._heard.items() if seats and at > oldest
        }
