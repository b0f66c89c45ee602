"""One table's moves and pages, also as multiples of an empty Django view: the yardstick."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from statistics import median
from time import perf_counter

from benchmarks.client.browser import Browser
from benchmarks.client.table import Table, seated
from benchmarks.hosting.processes import clean_environment, serving
from benchmarks.hosting.profile import Profile
from benchmarks.hosting.site import throwaway_site
from benchmarks.options import Options
from benchmarks.plans import Order, Visit
from benchmarks.reporting import header, ms, percentile, row, verdict

YARDSTICK = "The yardstick"
ANSWERED = "A card move, answered"
SHOWN = "A card move, on all six screens"
SHEET = "The sheet, straight after a move"
PARTY = "The party of six, straight after a move"
COLD_SHEET = "The sheet of a table not drawn before"
COLD_PARTY = "The party of a table not drawn before"
TARGETS = {ANSWERED: 4, SHOWN: 7, SHEET: 3, PARTY: 5}

IN_A_ROUND = 20
Samples = defaultdict[str, list[float]]


async def run(options: Options) -> AsyncIterator[str]:
    profile = Profile(options.profile, "latency")
    # The first round only warms up. Each needs two fresh tables, and three runs of moves.
    rounds = options.rounds + 1
    with throwaway_site(options.postgres) as site:
        [played] = site.seed(Order(options.size, tables=1, moves=rounds * 3 * IN_A_ROUND))
        _, *fresh = site.seed(Order(options.size, tables=1 + 2 * rounds, moves=0))
        with (
            site.serve(options.workers) as server,
            serving("benchmarks.hosting.yardstick", environment=clean_environment()) as yardstick,
            closing(Browser(yardstick.port)) as empty,
        ):

            async def play_round(table: Table, samples: Samples) -> None:
                await _time_round(table, empty, samples)
                samples[COLD_SHEET].append(await _first_sight(server.port, fresh.pop().players[0]))
                samples[COLD_PARTY].append(await _first_sight(server.port, fresh.pop().gm))

            samples = Samples(list)
            async with seated(server.port, [played]) as [table]:
                await play_round(table, Samples(list))
                with profile.recording(server):
                    for _round in range(options.rounds):
                        await play_round(table, samples)
    yield f"One table of six screens, with {options.size}."
    for line in (*report(samples), *profile.report()):
        yield line


def report(samples: Samples) -> Iterator[str]:
    unit = median(samples[YARDSTICK])
    yield header("What", "Samples", "Median", "p95", "Median in yardsticks", "p95", "Target")
    for name, times in samples.items():
        middle, high, most = median(times), percentile(times, 95), TARGETS.get(name)
        target = verdict(f"at most {most}", met=middle / unit <= most) if most else ""
        yardsticks = f"{middle / unit:.2f}", f"{high / unit:.2f}"
        yield row(name, len(times), ms(middle), ms(high), *yardsticks, target)


async def _time_round(table: Table, empty: Browser, samples: Samples) -> None:
    # A long run with no pauses shows the yardstick at its quickest, which is hardest on Wainscot.
    for _ in range(5 * IN_A_ROUND):
        samples[YARDSTICK].append(await _time_page(empty, "/"))
    for _ in range(IN_A_ROUND):
        timing = await table.move()
        samples[ANSWERED].append(timing.answered)
        samples[SHOWN].append(max(timing.shown))
    for name, load in ((SHEET, table.load_sheet), (PARTY, table.load_party)):
        for _ in range(IN_A_ROUND):
            await table.move()
            samples[name].append(await load())


async def _first_sight(port: int, visit: Visit) -> float:
    with closing(Browser(port, visit.cookies)) as browser:
        return await _time_page(browser, visit.path)


async def _time_page(browser: Browser, path: str) -> float:
    began = perf_counter()
    return (await browser.get(path)).arrived - began
