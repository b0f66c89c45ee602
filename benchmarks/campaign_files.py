"""How the time and memory of `wainscot import` and `wainscot export` grow with the log.

    .venv/bin/python benchmarks/campaign_files.py

It uses a temporary SQLite database, or DATABASE_URL, which should then be a throwaway one.
It needs Linux. docs/campaign-files.md has the figures.
"""

import filecmp
import os
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

CHECKOUT = Path(__file__).resolve().parents[1]
SAMPLE = CHECKOUT / "tests/exchange/archives/version-1.json"
# The first shows what it costs to start at all.
SIZES = (50, 5_000, 50_000, 100_000)


def write_campaign(path: Path, entries: int) -> None:
    """The sample, named for the file, with its log repeated. It has an entry on each line."""
    sample = SAMPLE.read_text("utf-8").replace("The Hollow Oak (demo)", path.stem, 1)
    before, rest = sample.split('"log": [\n')
    log, after = rest.split("\n]", 1)
    with path.open("w", encoding="utf-8") as file:
        file.write(f'{before}"log": [')
        for index, line in enumerate(islice(cycle(log.split(",\n")), entries)):
            file.write(f"{',' if index else ''}\n{line}")
        file.write(f"\n]{after}")


def measure(*arguments: object) -> str:
    command = [sys.executable, str(CHECKOUT / "manage.py"), *map(str, arguments)]
    started = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"wainscot {arguments[0]} failed.")
    elapsed, working = time.monotonic() - started, used.ru_utime + used.ru_stime
    return f"{elapsed:5.1f} s ({working:4.1f} s of CPU), {used.ru_maxrss / 1024:4.0f} MB"


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ["WAINSCOT_DATA_DIR"] = folder
        measure("links")
        for entries in SIZES:
            file, again = Path(folder, f"log-{entries}-{os.getpid()}.json"), Path(folder, "again")
            write_campaign(file, entries)
            importing, exporting = measure("import", file), measure("export", file.stem, again)
            if not filecmp.cmp(file, again, shallow=False):
                sys.exit("The export differs from what was imported.")
            again.unlink()
            size = f"{entries:7,} entries, {file.stat().st_size / 2**20:4.1f} MB"
            print(f"{size}   import {importing}   export {exporting}")


if __name__ == "__main__":
    main()
