"""Ending within two seconds of Ctrl-C or SIGTERM, whatever is going on.

Python would wait for a thread that is stuck on a lock, so the process ends itself outright. That
is safe: nothing is acknowledged before it is committed, and the database rolls back the rest.
"""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

# How long requests in flight have to finish.
GRACE_SECONDS = 0.75
_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def end_in(seconds: float) -> None:
    timer = threading.Timer(seconds, os._exit, [0])
    timer.daemon = True
    timer.start()


def end() -> NoReturn:
    sys.stdout.flush()
    os._exit(0)


@contextmanager
def until_stopped() -> Iterator[None]:
    """Either signal leaves the block. While uvicorn serves, it takes them over."""
    # Under `runserver`, the main thread and its signals are the reloader's.
    if threading.current_thread() is threading.main_thread():
        for number in _SIGNALS:
            signal.signal(number, _interrupt)
    with suppress(KeyboardInterrupt):
        yield


def _interrupt(*_: object) -> NoReturn:
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    # Later than the workers, so as to see them out.
    end_in(2 * GRACE_SECONDS)
    raise KeyboardInterrupt
