"""One run of load on a fresh server, and its results."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from benchmarks.client import crowd
from benchmarks.client.table import seated
from benchmarks.hosting.profile import Profile
from benchmarks.hosting.site import Site
from benchmarks.hosting.usage import Usage, metered
from benchmarks.options import Options
from benchmarks.plans import SHORTEST_LOG, Order, Size
from benchmarks.reporting import header, megabytes, ms, percentile, row

SLOWEST_P95 = 0.150
HEADER = header(
    *("Workers", "Tables", "Moves a second", "Updates", "Dropped", "p50", "p95", "p99"),
    *("Server's memory", "Server's CPU", "Client's CPU"),
)


@dataclass(frozen=True)
class Trial:
    options: Options
    tally: crowd.Tally
    usage: Usage

    @property
    def dropped(self) -> int:
        return self.tally.faults.total()

    @property
    def is_prompt(self) -> bool:
        return bool(self.tally.updates) and percentile(self.tally.updates, 95) <= SLOWEST_P95

    def row(self) -> str:
        options, updates, usage = self.options, self.tally.updates, self.usage
        return row(
            options.workers,
            options.tables,
            f"{self.tally.moves / options.seconds:.1f}",
            f"{len(updates):,}",
            f"{self.dropped:,}",
            *(ms(percentile(updates, percent)) if updates else "" for percent in (50, 95, 99)),
            megabytes(usage.peak_memory),
            f"{usage.server_cores:.1%}",
            f"{usage.client_cores:.1%}",
        )

    def faults(self) -> Iterator[str]:
        for reason, number in self.tally.faults.most_common(5):
            yield f"\nDropped {number:,}: {reason}"


def describe(options: Options) -> str:
    return (
        f"Each table has six sockets, and moves a card every {options.period:g} s for "
        f"{options.seconds:g} s. It begins with about {_size(options)}."
    )


async def hold(site: Site, options: Options, profile: Profile) -> Trial:
    """Seed the tables, serve them, and keep them playing for the time that the options give."""
    moves = ceil(options.seconds / options.period)
    plans = site.seed(Order(_size(options), options.tables, moves))
    with site.serve(options.workers) as server:
        async with seated(server.port, plans) as tables:
            with profile.recording(server):
                async with metered(server) as usage:
                    tally = await crowd.play(tables, options.period, options.seconds)
            await crowd.check_afterwards(tables, tally)
    return Trial(options, tally, usage)


def _size(options: Options) -> Size:
    """A fifth of the usual log, so that hundreds of tables are soon made."""
    return replace(options.size, entries=max(options.entries // 5, SHORTEST_LOG))
