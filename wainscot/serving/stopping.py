"""Stopping in good order, whichever way the host asks."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

if sys.platform == "win32":
    _SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
else:
    _SIGNALS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def until_stopped() -> Iterator[None]:
    """End the block on a stop signal. Uvicorn delays that until the last request has ended."""
    # Under `runserver`, the main thread and its signals are the reloader's.
    if threading.current_thread() is threading.main_thread():
        for number in _SIGNALS:
            signal.signal(number, _interrupt)
        # The terminal was closed, which `nohup` may have asked us to ignore.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with suppress(KeyboardInterrupt):
        yield


def end() -> NoReturn:
    """Exit without waiting for a request that is stuck on a lock. The database rolls that back."""
    os._exit(0)


def _interrupt(*_: object) -> NoReturn:
    # A second Ctrl-C must not cut the last backup short.
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
