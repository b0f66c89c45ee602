"""The files that make up one SQLite database."""

import logging
import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

logger = logging.getLogger(__name__)

# The endings of the write-ahead log, where changes wait for a checkpoint, and of its index.
LOG, INDEX = "-wal", "-shm"
# Where these are in the header: https://sqlite.org/fileformat.html
HEADER_SIZE = 100
_WRITE_VERSION, _WITHOUT_LOG = slice(18, 19), b"\x01"


def beside(database: Path, ending: str) -> Path:
    return database.with_name(database.name + ending)


def uri(database: Path) -> str:
    """The URI for SQLite, which refuses the host name that `as_uri` gives on a Windows share."""
    return f"file:{quote(bytes(database.resolve()))}"


def parts(database: Path) -> list[Path]:
    """The database, its log and the log's index, as far as they exist."""
    return [path for ending in ("", LOG, INDEX) if (path := beside(database, ending)).exists()]


def size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def make_writable(database: Path) -> bool:
    """Make the log and index writable if the database is. Returns whether all now are.

    SQLite gives a read-only database a log that stays read-only.
    """
    if not os.access(database, os.W_OK):
        return False
    for path in parts(database):
        if not os.access(path, os.W_OK):
            with suppress(OSError):
                path.chmod(path.stat().st_mode | stat.S_IWUSR)
    return all(os.access(path, os.W_OK) for path in parts(database))


def set_stale_log_aside(database: Path) -> None:
    """Set aside the log of a database that a backup was copied over. A backup has no log."""
    if size(database) and size(beside(database, LOG)):
        with database.open("rb") as file:
            if file.read(HEADER_SIZE)[_WRITE_VERSION] == _WITHOUT_LOG:
                set_log_aside(database)


def set_log_aside(database: Path) -> None:
    """Copy the log away and empty it, before SQLite replays it into the wrong file."""
    log = beside(database, LOG)
    aside = shutil.copy(log, beside(log, ".old"))
    os.truncate(log, 0)
    logger.warning("%s has been replaced. What was left of the old one is in %s.", database, aside)


def sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
