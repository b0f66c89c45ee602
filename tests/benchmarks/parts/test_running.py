"""Whole parts at their smallest. A move or a page that went wrong would raise."""

import asyncio

from benchmarks.options import Options
from benchmarks.parts import latency, load


def rows(part, **options):
    async def run():
        return [line async for line in part.run(Options(entries=100, **options))]

    return [line.strip("| ").split(" | ") for line in asyncio.run(run()) if line.startswith("|")]


def test_latency_takes_every_kind_of_sample(postgres, monkeypatch):
    monkeypatch.setattr(latency, "IN_A_ROUND", 2)

    counts = [int(row[1]) for row in rows(latency, postgres=postgres, rounds=1)]

    assert counts == [10, 2, 2, 2, 2, 1, 1]


def test_load_counts_six_updates_for_a_move(postgres):
    [row] = rows(load, postgres=postgres, tables=2, period=0.25, seconds=0.5)

    assert row[:5] == ["1", "2", "8.0", "24", "0"]
