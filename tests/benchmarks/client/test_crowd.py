"""The client against the real server. Nothing here depends on how long anything takes."""

import asyncio
from dataclasses import replace

import pytest

from benchmarks.client import crowd
from benchmarks.client.table import seated
from benchmarks.hosting.site import throwaway_site
from benchmarks.plans import Order, Size


@pytest.fixture(scope="module")
def hosted(postgres):
    """A port, and tables of which each is used once."""
    with throwaway_site(postgres) as site:
        plans = site.seed(Order(Size(entries=100), tables=5, moves=3))
        with site.serve() as server:
            yield server.port, plans


@pytest.fixture
def plan(hosted):
    return hosted[1].pop()


def play(hosted, *plans, moves, beforehand=None):
    async def evening():
        async with seated(hosted[0], plans) as tables:
            if beforehand:
                await beforehand(*tables)
            tally = await crowd.play(tables, period=0.01, seconds=0.01 * moves)
            await crowd.check_afterwards(tables, tally)
            return tally

    return asyncio.run(evening())


def test_every_screen_gets_every_update(hosted, plan):
    tally = play(hosted, plan, hosted[1].pop(), moves=3)

    assert (tally.moves, len(tally.updates), tally.faults) == (6, 36, {})


def test_a_refused_move_is_no_sample(hosted, plan):
    move = plan.moves[0]
    refused = replace(move, form=move.form | {"at": "overflow"})

    tally = play(hosted, replace(plan, moves=[refused]), moves=1)

    [(reason, dropped)] = tally.faults.most_common(1)
    assert ("422" in reason, dropped, tally.updates) == (True, 6, [])


def test_a_card_that_is_not_where_it_was_put_is_noticed(hosted, plan):
    astray = replace(plan.moves[0], lands_at="grit")

    tally = play(hosted, replace(plan, moves=[astray]), moves=1)

    assert tally.faults == {"A sheet does not show the latest move.": 1}


def test_a_closed_socket_counts_as_dropped_and_so_does_what_it_missed(hosted, plan):
    tally = play(hosted, plan, moves=1, beforehand=lambda table: table.gm.close())

    assert (len(tally.updates), tally.faults) == (5, {"A socket closed.": 2})


def test_each_table_moves_once_a_period_at_a_phase_of_its_own():
    moves = crowd.timetable(tables=50, period=5, seconds=15)

    assert moves == sorted(moves)
    assert len({due for due, _table in moves}) == 150
    first, second, third = (due for due, table in moves if table == 7)
    assert (second - first, third - second) == pytest.approx((5, 5))
