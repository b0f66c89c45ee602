"""A community's worth of tables on one server."""

from collections.abc import AsyncIterator, Iterator

from benchmarks import trial
from benchmarks.hosting.profile import Profile
from benchmarks.hosting.site import throwaway_site
from benchmarks.options import Options
from benchmarks.reporting import megabytes, ms, verdict

MOST_MEMORY = 300_000_000


async def run(options: Options) -> AsyncIterator[str]:
    yield trial.describe(options)
    profile = Profile(options.profile, "load")
    with throwaway_site(options.postgres) as site:
        held = await trial.hold(site, options, profile)
    for line in (trial.HEADER, held.row(), *verdicts(held), *held.faults(), *profile.report()):
        yield line


def verdicts(held: trial.Trial) -> Iterator[str]:
    is_small = held.usage.peak_memory < MOST_MEMORY
    yield "\n- " + verdict("Nothing dropped", met=not held.dropped)
    yield "- " + verdict(f"95% of updates within {ms(trial.SLOWEST_P95)}", met=held.is_prompt)
    yield "- " + verdict(f"Under {megabytes(MOST_MEMORY)}", met=is_small)
