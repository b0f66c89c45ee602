"""Starting and stopping a server on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.failure import Failure

CHECKOUT = Path(__file__).resolve().parents[2]


class Server(NamedTuple):
    port: int
    pid: int


def clean_environment() -> dict[str, str]:
    """The caller's environment, less anything that could lead to the caller's own Wainscot."""
    ours = ("WAINSCOT_", "DJANGO_", "DATABASE_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


@contextmanager
def serving(module: str, *arguments: str, environment: Mapping[str, str]) -> Iterator[Server]:
    """Run a module that prints its address once it is listening. Its log goes to the terminal."""
    command = [sys.executable, "-m", module, *arguments]
    with subprocess.Popen(
        command, cwd=CHECKOUT, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            addresses = (re.search(r"http://\S+:(\d+)/", line) for line in process.stdout or ())
            address = next(filter(None, addresses), None)
            if address is None:
                raise Failure(f"{module} did not start.")
            yield Server(int(address[1]), process.pid)
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()
