"""Where a server's time goes, as sampled by py-spy."""

import shutil
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.failure import Failure
from benchmarks.hosting.processes import Server
from benchmarks.reporting import header, row

SHOWN = 25


class Profile:
    """A py-spy recording of a server. Without a folder, it records and reports nothing."""

    def __init__(self, folder: Path | None, name: str) -> None:
        self.file = folder / f"{name}.txt" if folder else None

    @contextmanager
    def recording(self, server: Server) -> Iterator[None]:
        if self.file is None:
            yield
            return
        spy = shutil.which("py-spy", path=Path(sys.executable).parent) or shutil.which("py-spy")
        if spy is None:
            raise Failure("--profile needs py-spy: .venv/bin/pip install py-spy")
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.unlink(missing_ok=True)
        flags = ["--subprocesses", "--nolineno", "--format=raw", f"--output={self.file}"]
        command = [spy, "record", f"--pid={server.pid}", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                if not any("Sampling" in line for line in process.stdout or ()):
                    raise Failure("py-spy could not watch the server. It may need to be root.")
                yield
            finally:
                process.send_signal(signal.SIGINT)
                process.communicate()

    def report(self) -> Iterator[str]:
        if self.file is None:
            return
        own, within = shares(self.file.read_text().splitlines())
        yield f"\nProfiling slowed the figures above. Every stack is in {self.file.name}."
        yield header("Function", "In itself", "With what it calls")
        for function, share in own.most_common(SHOWN):
            total = own.total()
            yield row(f"`{function}`", f"{share / total:.1%}", f"{within[function] / total:.1%}")


def shares(stacks: Iterable[str]) -> tuple[Counter[str], Counter[str]]:
    """From lines such as `outer;inner 7`, the samples in each function, and in or below it."""
    own, within = Counter[str](), Counter[str]()
    for line in stacks:
        stack, _, count = line.rpartition(" ")
        functions = stack.split(";")
        own[functions[-1]] += int(count)
        within.update(dict.fromkeys(functions, int(count)))
    return own, within
