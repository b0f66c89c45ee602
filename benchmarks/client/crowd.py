"""Many tables at once, in an open loop: a move falls due whether or not the last is done."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from itertools import count, takewhile
from random import Random
from time import perf_counter

from benchmarks.client.table import Table
from benchmarks.failure import Failure


@dataclass
class Tally:
    moves: int = 0
    # Seconds from when a move was due until a screen had it.
    updates: list[float] = field(default_factory=list)
    # Updates that never came, sockets that closed and sheets that ended up wrong, by reason.
    faults: Counter[str] = field(default_factory=Counter)

    def drop(self, reason: object, number: int = 1) -> None:
        self.faults[str(reason)] += number


def timetable(tables: int, period: float, seconds: float) -> list[tuple[float, int]]:
    """When each move is due, and at which table. Each table has a phase of its own."""
    luck, moves = Random("phases"), list[tuple[float, int]]()
    for table in range(tables):
        times = count(luck.uniform(0, period), period)
        moves += [(due, table) for due in takewhile(lambda due: due < seconds, times)]
    return sorted(moves)


async def play(tables: list[Table], period: float, seconds: float) -> Tally:
    tally, moves, began = Tally(), timetable(len(tables), period, seconds), perf_counter()
    async with asyncio.TaskGroup() as under_way:
        for offset, table in moves:
            due = began + offset
            # A timer may go off a little early.
            while (wait := due - perf_counter()) > 0:
                await asyncio.sleep(max(wait, 0.001))
            under_way.create_task(_move(tables[table], due, tally))
        await asyncio.sleep(began + seconds - perf_counter())
    return tally


async def check_afterwards(tables: list[Table], tally: Tally) -> None:
    for table in tables:
        for screen in table.screens:
            if not screen.is_live:
                tally.drop("A socket closed.")
        try:
            await table.load_sheet()
        except Failure as failure:
            tally.drop(failure)


async def _move(table: Table, due: float, tally: Tally) -> None:
    tally.moves += 1
    try:
        answer = await table.act()
    except Failure as failure:
        tally.drop(failure, len(table.screens))
        return
    for screen in table.screens:
        try:
            arrived = await screen.reached(answer.version)
        except Failure as failure:
            tally.drop(failure)
        else:
            tally.updates.append(arrived - due)
