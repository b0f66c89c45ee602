import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import AsyncIterator, Callable
from pathlib import Path

import uvloop

from benchmarks import machine
from benchmarks.failure import Failure
from benchmarks.options import Options
from benchmarks.parts import files, growth, latency, limit, load, weight
from benchmarks.plans import SHORTEST_LOG
from wainscot.serving import open_files

PARTS: dict[str, Callable[[Options], AsyncIterator[str]]] = {
    "latency": latency.run,
    "load": load.run,
    "limit": limit.run,
    "growth": growth.run,
    "weight": weight.run,
    "files": files.run,
}


def parse(arguments: list[str]) -> tuple[list[str], Options]:
    parser = ArgumentParser("python3 run.py benchmark", epilog="docs/speed.md has the method.")
    parser.set_defaults(**vars(Options()))
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all")
    add("--postgres", metavar="URL", help="a server on which to make a throwaway database")
    add("--profile", metavar="FOLDER", type=Path, help="record the server with py-spy")
    for name, kind, meaning in (
        ("workers", int, "the server's processes, on PostgreSQL"),
        ("entries", int, "the length of a campaign's log"),
        ("rounds", int, "of latency and growth"),
        ("tables", int, "under load; limit steps by half of this"),
        ("period", float, "seconds between a table's moves"),
        ("seconds", float, "the length of load, and of each step of limit"),
    ):
        add(f"--{name}", metavar="N", type=_positive(kind), help=f"{meaning}; default: %(default)s")
    given = vars(parser.parse_intermixed_args(arguments))
    parts, options = given.pop("parts") or list(PARTS), Options(**given)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}: choose from {', '.join(PARTS)}")
    if options.workers > 1 and not options.postgres:
        parser.error("several workers need --postgres")
    if options.postgres and not options.postgres.startswith(("postgres://", "postgresql://")):
        parser.error("--postgres must look like postgres://user:password@host:5432")
    if options.entries < SHORTEST_LOG:
        parser.error(f"--entries must be at least {SHORTEST_LOG}")
    if options.seconds < options.period:
        parser.error("--seconds must be at least --period, so that every table moves")
    return parts, options


def _positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) < float("inf"):
            raise ArgumentTypeError("it must be a number above 0")
        return kind(text)

    return number


async def report(parts: list[str], options: Options) -> None:
    print(machine.describe(options.postgres), flush=True)
    for part in parts:
        print(f"\n### {part.capitalize()}\n", flush=True)
        async for text in PARTS[part](options):
            print(text, flush=True)


def main() -> None:
    parts, options = parse(sys.argv[1:])
    open_files.allow_many()
    # However it is ended, its servers and databases go with it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        uvloop.run(report(parts, options))
    except Failure as failure:
        sys.exit(f"The benchmark failed. {failure}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
