"""Locks that keep Wainscot's processes out of each other's way."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from typing import Self

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

STOP_FIRST = "Stop it, then restore."
_KEY = "hashtext('wainscot'), hashtext(%s)"


def maintenance(patience: float = -1) -> FileLock:
    """The data folder's lock, held to migrate, back up, restore or collect static files."""
    return FileLock(settings.WAINSCOT_DATA_DIR / "prepare.lock", timeout=patience)


@contextmanager
def across_hosts(name: str) -> Iterator[None]:
    """Wait for and hold a lock in PostgreSQL, since hosts that share it need share no folder."""
    if connection.vendor != "postgresql":
        yield
        return
    with _own_connection() as own:
        own.execute(f"SELECT pg_advisory_lock({_KEY})", [name])
        yield


def one_server() -> AbstractContextManager[None]:
    """Refuse a second server on SQLite, where presence and the write lock live in one process."""
    return _only_one("Stop that one, or set WAINSCOT_DATA_DIR to another folder.")


class ServerLock:
    """Tells a restore on any host that a server is using this PostgreSQL."""

    def __init__(self) -> None:
        self._held = ExitStack()
        self._connection: psycopg.Connection | None = None

    def __enter__(self) -> Self:
        self.renew()
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def renew(self) -> None:
        """Take the lock again if its connection has ended, as when PostgreSQL restarts."""
        if self._connection:
            with suppress(psycopg.Error):
                self._connection.execute("SELECT 1")
                return
        self._close()
        own = self._held.enter_context(_own_connection())
        with connection.wrap_database_errors:
            own.execute(f"SELECT pg_advisory_lock_shared({_KEY})", ["serve"])
        self._connection = own

    def _close(self) -> None:
        self._connection = None
        self._held.close()


@contextmanager
def no_server() -> Iterator[None]:
    """Refuse if a server is running. One that starts meanwhile waits, or is refused."""
    if connection.vendor == "sqlite":
        with _only_one(STOP_FIRST):
            yield
        return
    with _own_connection() as own:
        if own.execute(f"SELECT pg_try_advisory_lock({_KEY})", ["serve"]).fetchone() != (True,):
            raise CommandError(f"Wainscot is already running on this database. {STOP_FIRST}")
        yield


@contextmanager
def _only_one(advice: str) -> Iterator[None]:
    lock = FileLock(settings.WAINSCOT_DATA_DIR / "serve.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout as error:
        raise CommandError(
            f"Wainscot is already running from {settings.WAINSCOT_DATA_DIR}. {advice}"
        ) from error
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _own_connection() -> Iterator[psycopg.Connection]:
    """A connection of its own, so that a lock outlasts transactions and ends with the process.

    Outside the pool, a failure to connect also shows its cause and not a time-out.
    """
    with (
        connection.wrap_database_errors,
        psycopg.connect(**connection.get_connection_params(), autocommit=True) as own,
    ):
        yield own
