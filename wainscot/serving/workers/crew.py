"""Starting the workers, replacing one that dies, and seeing them all out."""

import logging
import os
import select
import socket
import subprocess
import sys
import time
from contextlib import suppress
from typing import Self

from django.core.management import CommandError

from campaigns import addresses
from wainscot.serving.stopping import GRACE_SECONDS

logger = logging.getLogger(__name__)


class Crew:
    def __init__(self, listener: socket.socket, *, pool_size: int) -> None:
        self._listener = listener
        self._pool_size = pool_size
        self._workers: dict[socket.socket, subprocess.Popen[bytes]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        deadline = time.monotonic() + GRACE_SECONDS
        for line in self._workers:
            line.close()
        for worker in self._workers.values():
            with suppress(subprocess.TimeoutExpired):
                worker.wait(deadline - time.monotonic())
            worker.kill()
        for worker in self._workers.values():
            worker.wait()

    def start(self, count: int) -> None:
        """Returns when they are all ready."""
        for line in [self._start_one() for _ in range(count)]:
            if not line.recv(1):
                raise CommandError("A worker could not start.")

    def keep_up(self) -> None:
        while True:
            for line in select.select(list(self._workers), [], [])[0]:
                status = self._workers.pop(line).wait()
                line.close()
                logger.warning("A worker ended with status %s. Starting another.", status)
                self.start(1)

    def _start_one(self) -> socket.socket:
        port = self._listener.fileno()
        line, far_end = socket.socketpair()
        with far_end:
            self._workers[line] = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "wainscot.serving.workers",
                    str(port),
                    addresses.lan.url,
                ],
                env={
                    **os.environ,
                    "PYTHONPATH": os.pathsep.join(sys.path),
                    "WAINSCOT_POOL_SIZE": str(self._pool_size),
                },
                stdin=far_end.fileno(),
                pass_fds=[port],
                # Out of Ctrl-C's reach, which would draw a traceback from one that is starting.
                start_new_session=True,
            )
        return line
