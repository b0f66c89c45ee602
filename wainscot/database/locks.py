"""Locks that keep Wainscot's processes out of each other's way."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout


def upkeep() -> FileLock:
    """Held to migrate, back up, restore or collect static files. Others wait their turn."""
    return FileLock(settings.WAINSCOT_DATA_DIR / "prepare.lock")


@contextmanager
def across_hosts(name: str) -> Iterator[None]:
    """Hosts that share PostgreSQL need share no folder. Others wait their turn."""
    if connection.vendor != "postgresql":
        yield
        return
    # On a connection of its own, so that it outlasts transactions and ends with the process.
    # Outside the pool, a failure to connect also shows its cause and not a time-out.
    with (
        connection.wrap_database_errors,
        psycopg.connect(**connection.get_connection_params(), autocommit=True) as line,
    ):
        line.execute("SELECT pg_advisory_lock(hashtext('wainscot'), hashtext(%s))", [name])
        yield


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
