"""Demos, uploads and exports take turns, so that play always has threads and memory left."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from django.utils.translation import gettext as _

from campaigns.limits.rates import NotNow

MOST_RUNNING = 2
# Limited too, because a request that waits still holds a thread.
MOST_WAITING = 2

_admitted = BoundedSemaphore(MOST_RUNNING + MOST_WAITING)
_running = BoundedSemaphore(MOST_RUNNING)


@contextmanager
def heavy_work() -> Iterator[None]:
    if not _admitted.acquire(blocking=False):
        raise NotNow(_("Not done: the server is busy with other files and demos."), seconds=10)
    try:
        with _running:
            yield
    finally:
        _admitted.release()
