"""More and more tables, until updates come late or are dropped."""

from collections.abc import AsyncIterator
from dataclasses import replace
from itertools import count
from math import ceil

from benchmarks import trial
from benchmarks.hosting.profile import Profile
from benchmarks.hosting.site import throwaway_site
from benchmarks.options import Options


async def run(options: Options) -> AsyncIterator[str]:
    yield trial.describe(options)
    for workers in (1, max(options.workers, 2)) if options.postgres else (1,):
        async for line in _climb(replace(options, workers=workers)):
            yield line


async def _climb(options: Options) -> AsyncIterator[str]:
    # Each step's profile replaces the last, which leaves that of the step that gave out.
    profile = Profile(options.profile, f"limit-{options.workers}")
    step = ceil(options.tables / 2)
    yield trial.HEADER
    with throwaway_site(options.postgres) as site:
        for tables in count(step, step):
            held = await trial.hold(site, replace(options, tables=tables), profile)
            yield held.row()
            if held.dropped or not held.is_prompt:
                break
    before = f"It held at {tables - step}." if tables > step else "Try fewer --tables."
    for line in (f"\nIt gave out at {tables} tables. {before}", *held.faults(), *profile.report()):
        yield line
