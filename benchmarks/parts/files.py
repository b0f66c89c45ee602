"""How the time and memory of `wainscot import` and `wainscot export` grow with the log."""

import filecmp
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.failure import Failure
from benchmarks.hosting.processes import CHECKOUT
from benchmarks.hosting.site import Site, throwaway_site
from benchmarks.options import Options
from benchmarks.reporting import header, megabytes, row

SAMPLE = CHECKOUT / "tests/support/files/version-1/mausritter.json"
NAME = "The Hollow Oak (demo)"
# Multiples of the usual log. The first shows what it costs to start at all.
LENGTHS = (0, 5, 50, 100)
FEWEST = 50
# The unit of `ru_maxrss`.
_BYTES = 1 if sys.platform == "darwin" else 1024


async def run(options: Options) -> AsyncIterator[str]:
    yield "Each command's processor time and peak memory."
    yield header("Entries", "File", "Import", "Export")
    with throwaway_site(options.postgres) as site:
        # As this version writes it, with the keys that came after the sample.
        _measure(site, "import", SAMPLE)
        _measure(site, "export", NAME, sample := site.folder / "sample.json")
        for number, length in enumerate(LENGTHS):
            entries = max(length * options.entries, FEWEST)
            file, again = site.folder / f"log-{number}.json", site.folder / f"again-{number}.json"
            _write_campaign(sample, file, entries)
            costs = _measure(site, "import", file), _measure(site, "export", file.stem, again)
            if not filecmp.cmp(file, again, shallow=False):
                raise Failure("The export differs from what was imported.")
            yield row(f"{entries:,}", f"{file.stat().st_size / 1e6:.1f} MB", *costs)


def _write_campaign(source: Path, path: Path, entries: int) -> None:
    """The sample, named for the file, with its log repeated. It has an entry on each line."""
    sample = source.read_text("utf-8").replace(NAME, path.stem, 1)
    before, rest = sample.split('"log": [\n')
    log, after = rest.split("\n]", 1)
    with path.open("w", encoding="utf-8") as file:
        file.write(f'{before}"log": [')
        for index, line in enumerate(islice(cycle(log.split(",\n")), entries)):
            file.write(f"{',' if index else ''}\n{line}")
        file.write(f"\n]{after}")


def _measure(site: Site, *arguments: str | Path) -> str:
    command = [sys.executable, "-m", "wainscot", *arguments]
    with subprocess.Popen(
        command, cwd=CHECKOUT, env=site.environment, stdout=subprocess.DEVNULL
    ) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise Failure(f"wainscot {arguments[0]} failed.")
    return f"{used.ru_utime + used.ru_stime:.1f} s, {megabytes(used.ru_maxrss * _BYTES)}"
