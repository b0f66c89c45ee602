"""Noticing that a running server's database file has been moved, deleted or replaced.

An open file can still be written after any of those, and SQLite would report each write as saved.
"""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakSet

from wainscot.database.outages import Displaced
from wainscot.database.sqlite3 import files

if TYPE_CHECKING:
    from wainscot.database.sqlite3.base import DatabaseWrapper

_PATIENCE_SECONDS = 1
# In the header: the file's format, and `user_version`, in which we count the servers' runs.
_FORMAT, _RUN = slice(0, 20), slice(60, 64)

guards: dict[Path, "FileGuard"] = {}


class FileGuard:
    """Keeps the database file open, and compares it with whatever is now at its path."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Open to the end: closing it would drop this process's locks on the file, SQLite's too.
        self._file = path.open("rb", buffering=0)
        self._stats = {path: os.fstat(self._file.fileno())}
        self._header = b""
        self._lock = threading.RLock()
        self._wrappers: WeakSet[DatabaseWrapper] = WeakSet()
        # Open all the while, so that the log stays, and a moved or deleted file can be read.
        self.connection: sqlite3.Connection | None = None

    def is_in_place(self) -> bool:
        try:
            unmoved = all(os.path.samestat(at.stat(), was) for at, was in self._stats.items())
        except OSError:
            return False
        return unmoved and not self.is_overwritten()

    def is_moved(self) -> bool:
        """Whether the file is gone from its path, but still has a name elsewhere."""
        return not self.path.exists() and os.fstat(self._file.fileno()).st_nlink > 0

    def is_overwritten(self) -> bool:
        """Whether a backup, or a copy from before this run, has been written over the file."""
        now, then = self._read_header(), self._header
        return bool(then) and (now[_FORMAT] != then[_FORMAT] or now[_RUN] < then[_RUN])

    def admit(self, wrapper: "DatabaseWrapper") -> None:
        """Register a new connection, or refuse one that would make or open a different file."""
        if not self.is_in_place():
            raise Displaced(self.path)
        with self._lock:
            self._wrappers.add(wrapper)
            # If this one were opened read-only, every later connection would be read-only too.
            if self.connection is None and files.make_writable(self.path):
                self._connect()

    def checkpoint(self) -> None:
        """Write the log's changes into the database file, wherever that is now."""
        if self.connection and not self.is_overwritten():
            with suppress(sqlite3.Error):
                self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Close every connection, so that SQLite removes the log and leaves one file."""
        if self.is_overwritten() and files.size(files.beside(self.path, files.LOG)):
            files.set_log_aside(self.path)
        for wrapper in list(self._wrappers):
            wrapper.close_for_good(_PATIENCE_SECONDS)
        self.checkpoint()
        if self.connection:
            self.connection.close()
        self._file.close()

    def _connect(self) -> None:
        with ExitStack() as on_failure:
            connection = sqlite3.connect(
                self.path, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            on_failure.callback(connection.close)
            connection.execute("PRAGMA journal_mode=WAL")
            (runs,) = connection.execute("PRAGMA user_version").fetchone()
            on_failure.pop_all()
        # On a full disk, serve all the same.
        with suppress(sqlite3.Error):
            connection.execute(f"PRAGMA user_version = {runs + 1}")
        self.connection = connection
        self.checkpoint()
        self._header = self._read_header()
        self._stats = {part: part.stat() for part in files.parts(self.path)} | self._stats

    def _read_header(self) -> bytes:
        with self._lock:
            self._file.seek(0)
            return self._file.read(files.HEADER_SIZE)


@contextmanager
def guarding(path: Path) -> Iterator[FileGuard]:
    """Guard the file during the block. Afterwards it is the whole database, with no log."""
    guard = guards[path] = FileGuard(path)
    try:
        yield guard
    finally:
        guard.close()
        del guards[path]


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """The database at that path, or the one that a server still holds from there."""
    guard = guards.get(path)
    if guard and guard.is_overwritten():
        raise Displaced(path)
    if guard and guard.connection:
        yield guard.connection
    else:
        with closing(sqlite3.connect(f"{files.uri(path)}?mode=rw", uri=True)) as database:
            yield database
