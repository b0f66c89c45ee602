"""Locks in the data folder, which keep Wainscot's processes out of each other's way."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout


def upkeep() -> FileLock:
    """Held to migrate, back up, restore or collect static files. Others wait their turn."""
    return FileLock(settings.WAINSCOT_DATA_DIR / "prepare.lock")


@contextmanager
def sole_use_of_sqlite(*, advice: str) -> Iterator[None]:
    """On SQLite, presence and the write lock live in one process."""
    lock = FileLock(settings.WAINSCOT_DATA_DIR / "serve.lock", timeout=0)
    try:
        if connection.vendor == "sqlite":
            lock.acquire()
    except Timeout as error:
        raise CommandError(
            f"Wainscot is already running from {settings.WAINSCOT_DATA_DIR}. {advice}"
        ) from error
    try:
        yield
    finally:
        lock.release()
