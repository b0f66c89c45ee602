"""Six screens: the GM on the party page, and five players on their sheets."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from time import perf_counter
from typing import NamedTuple

from benchmarks.client import reading
from benchmarks.client.screen import Screen, Sighting
from benchmarks.failure import Failure
from benchmarks.plans import Move, Plan


class Timing(NamedTuple):
    """Seconds until a move was answered, and until each screen had it."""

    answered: float
    shown: list[float]


class Table:
    def __init__(self, port: int, plan: Plan) -> None:
        self.gm = Screen(port, plan.gm)
        self.players = [Screen(port, visit) for visit in plan.players]
        self.screens = [self.gm, *self.players]
        self._moves = iter(plan.moves)
        self._latest: Move

    async def act(self) -> Sighting:
        """Make the next move, and wait only for its answer."""
        move = self._latest = next(self._moves)
        return await self.players[move.player].make(move)

    async def move(self) -> Timing:
        began = perf_counter()
        answer = await self.act()
        shown = [await screen.reached(answer.version) - began for screen in self.screens]
        return Timing(answer.at - began, shown)

    async def load_sheet(self) -> float:
        """Time the sheet that the latest move changed."""
        move = self._latest
        page, took = await self.players[move.player].load()
        if reading.place_of(move.card, page) != move.lands_at:
            raise Failure("A sheet does not show the latest move.")
        return took

    async def load_party(self) -> float:
        _page, took = await self.gm.load()
        return took


@asynccontextmanager
async def seated(port: int, plans: Iterable[Plan]) -> AsyncIterator[list[Table]]:
    tables = [Table(port, plan) for plan in plans]
    screens = [screen for table in tables for screen in table.screens]
    try:
        for screen in screens:
            await screen.open()
        yield tables
    finally:
        await asyncio.gather(*(screen.close() for screen in screens))
