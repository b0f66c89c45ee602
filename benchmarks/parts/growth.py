"""Whether a campaign gets slower as it gets longer. Each size has its own database and server."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack
from statistics import median

from benchmarks.client.table import Table, seated
from benchmarks.hosting.profile import Profile
from benchmarks.hosting.site import throwaway_site
from benchmarks.options import Options
from benchmarks.parts.latency import ANSWERED, IN_A_ROUND, SHEET, SHOWN, Samples
from benchmarks.plans import Order
from benchmarks.reporting import header, ms, row, slowdown, verdict

TIMES = 10
MOST_SLOWDOWN = 20


async def run(options: Options) -> AsyncIterator[str]:
    sizes = options.size, options.size.times(TIMES)
    yield f"Plain: {sizes[0]}. Grown: {sizes[1]}."
    profile = Profile(options.profile, "growth")
    moves = (options.rounds + 1) * IN_A_ROUND
    async with AsyncExitStack() as stack:
        # Both are seeded first, since the client can answer no socket's ping meanwhile.
        sites = [stack.enter_context(throwaway_site(options.postgres)) for _size in sizes]
        plans = [site.seed(Order(size, 1, moves)) for site, size in zip(sites, sizes, strict=True)]
        servers = [stack.enter_context(site.serve(options.workers)) for site in sites]
        tables = []
        for server, plan in zip(servers, plans, strict=True):
            tables += await stack.enter_async_context(seated(server.port, plan))
        await _take_turns(tables, IN_A_ROUND)
        with profile.recording(servers[-1]):
            plain, grown = await _take_turns(tables, options.rounds * IN_A_ROUND)
    for line in (*report(plain, grown), *profile.report()):
        yield line


def report(plain: Samples, grown: Samples) -> Iterator[str]:
    yield header("What", "Samples of each", "Plain, median", "Grown, median", "Slower by", "Target")
    for name, times in plain.items():
        before, after = median(times), median(grown[name])
        slower = slowdown(before, after)
        target = verdict(f"under {MOST_SLOWDOWN}%", met=slower < MOST_SLOWDOWN)
        yield row(name, len(times), ms(before), ms(after), f"{slower:+.1f}%", target)


async def _take_turns(tables: list[Table], moves: int) -> list[Samples]:
    every: list[Samples] = [defaultdict(list) for _table in tables]
    for _ in range(moves):
        for table, samples in zip(tables, every, strict=True):
            timing = await table.move()
            samples[ANSWERED].append(timing.answered)
            samples[SHOWN].append(max(timing.shown))
            samples[SHEET].append(await table.load_sheet())
    return every
