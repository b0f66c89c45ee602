import asyncio

import pytest

from benchmarks import trial
from benchmarks.client.crowd import Tally
from benchmarks.hosting.usage import Usage
from benchmarks.options import Options
from benchmarks.parts import growth, latency, limit, load


def test_latency_is_judged_by_its_median_in_yardsticks():
    samples = {
        latency.YARDSTICK: [0.001, 0.002, 0.009],
        latency.ANSWERED: [0.001, 0.008, 0.5],
        latency.SHEET: [0.0062],
    }

    *_, move, sheet = latency.report(samples)

    assert move.endswith("| 3 | 8.00 ms | 500 ms | 4.00 | 250.00 | at most 4: met |")
    assert sheet.endswith("| 3.10 | 3.10 | at most 3: **MISSED** |")


def test_growth_must_cost_under_a_fifth():
    *_, move, sheet = growth.report({"move": [100], "sheet": [10]}, {"move": [119], "sheet": [12]})

    assert move.endswith("| +19.0% | under 20%: met |")
    assert sheet.endswith("| +20.0% | under 20%: **MISSED** |")


@pytest.mark.parametrize(
    ("late", "dropped", "memory", "met"),
    [
        (5, 0, 299e6, [True, True, True]),
        (5, 1, 299e6, [False, True, True]),
        (6, 0, 299e6, [True, False, True]),
        (5, 0, 300e6, [True, True, False]),
    ],
)
def test_each_target_of_load_is_judged_alone(late, dropped, memory, met):
    tally = Tally(updates=[0.151] * late + [0.15] * (100 - late))
    tally.drop("Lost.", dropped)

    verdicts = load.verdicts(trial.Trial(Options(), tally, Usage(memory)))

    assert [line.endswith(": met") for line in verdicts] == met


def test_the_limit_is_the_first_step_that_is_late(monkeypatch):
    async def hold(site, options, profile):
        return trial.Trial(options, Tally(updates=[options.tables / 2500]), Usage())

    async def climb():
        return [line async for line in limit.run(Options())]

    monkeypatch.setattr(trial, "hold", hold)

    *_, last_step, conclusion = asyncio.run(climb())

    assert last_step.startswith("| 1 | 400 |")
    assert conclusion.strip() == "It gave out at 400 tables. It held at 300."
