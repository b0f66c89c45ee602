"""A server's hold on its database file.

An open file can still be written once it is moved, deleted or replaced, and SQLite would report
each such write as saved.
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

holds: dict[Path, "Hold"] = {}


class Hold:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Open to the end: closing it would drop this process's locks on the file, SQLite's too.
        self._file = path.open("rb", buffering=0)
        self._places = {path: os.fstat(self._file.fileno())}
        self._header = b""
        self._lock = threading.RLock()
        self._users: WeakSet[DatabaseWrapper] = WeakSet()
        # It keeps the log in being, and can still read a file that has lost its name.
        self.keeper: sqlite3.Connection | None = None

    def is_in_place(self) -> bool:
        try:
            unmoved = all(os.path.samestat(at.stat(), was) for at, was in self._places.items())
        except OSError:
            return False
        return unmoved and not self.is_overwritten()

    def is_moved(self) -> bool:
        """And not deleted: it still has a name somewhere."""
        return not self.path.exists() and os.fstat(self._file.fileno()).st_nlink > 0

    def is_overwritten(self) -> bool:
        """By a backup, or by a copy from before this run."""
        now, then = self._read_header(), self._header
        return bool(then) and (now[_FORMAT] != then[_FORMAT] or now[_RUN] < then[_RUN])

    def admit(self, user: "DatabaseWrapper") -> None:
        """Before each new connection, which would otherwise make or open another file."""
        if not self.is_in_place():
            raise Displaced(self.path)
        with self._lock:
            self._users.add(user)
            # One opened read-only would keep every later connection so.
            if self.keeper is None and files.make_writable(self.path):
                self._keep()

    def fold_log(self) -> None:
        """Into the file, wherever that is now."""
        if self.keeper and not self.is_overwritten():
            with suppress(sqlite3.Error):
                self.keeper.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def let_go(self) -> None:
        """SQLite removes the log when the last connection closes."""
        if self.is_overwritten() and files.size(files.beside(self.path, files.LOG)):
            files.set_log_aside(self.path)
        for user in list(self._users):
            user.close_for_good(_PATIENCE_SECONDS)
        self.fold_log()
        if self.keeper:
            self.keeper.close()
        self._file.close()

    def _keep(self) -> None:
        with ExitStack() as on_failure:
            keeper = sqlite3.connect(
                self.path, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            on_failure.callback(keeper.close)
            keeper.execute("PRAGMA journal_mode=WAL")
            (runs,) = keeper.execute("PRAGMA user_version").fetchone()
            on_failure.pop_all()
        # On a full disk, serve all the same.
        with suppress(sqlite3.Error):
            keeper.execute(f"PRAGMA user_version = {runs + 1}")
        self.keeper = keeper
        self.fold_log()
        self._header = self._read_header()
        self._places = {part: part.stat() for part in files.parts(self.path)} | self._places

    def _read_header(self) -> bytes:
        with self._lock:
            self._file.seek(0)
            return self._file.read(files.HEADER_SIZE)


@contextmanager
def holding(path: Path) -> Iterator[Hold]:
    """Nothing that is not in this file is confirmed meanwhile. Afterwards it is one whole file."""
    hold = holds[path] = Hold(path)
    try:
        yield hold
    finally:
        hold.let_go()
        del holds[path]


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """The database at that path, or the one that a server still holds from there."""
    hold = holds.get(path)
    if hold and hold.is_overwritten():
        raise Displaced(path)
    if hold and hold.keeper:
        yield hold.keeper
    else:
        with closing(sqlite3.connect(f"{files.uri(path)}?mode=rw", uri=True)) as database:
            yield database
