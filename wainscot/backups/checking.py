"""Whether a file is a whole, sound database of Wainscot's.

Check only copies: when a process closes a file, POSIX drops every lock that it had on that file,
SQLite's included.
"""

import sqlite3
import struct
from contextlib import closing
from pathlib import Path

from wainscot.database import versions
from wainscot.database.sqlite3 import files

MAGIC = b"SQLite format 3\0"
# The size of a page and the number of pages: https://sqlite.org/fileformat.html
_HEADER = struct.Struct(">16xH10xI")


class Unusable(Exception):
    """A file cannot be used. The message completes a sentence that begins with the file's name."""


def check(copy: Path) -> list[tuple[str, str]]:
    """Raise `Unusable` unless the copy is sound. Returns the migrations that it has had."""
    _check_length(copy)
    try:
        with closing(sqlite3.connect(copy)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise Unusable("is corrupt: it fails SQLite's integrity check.")
            applied = _migrations(database)
    # SQLite's complaint can quote the damaged bytes.
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise Unusable("is corrupt: SQLite cannot read it.") from error
    if not versions.is_ours(applied):
        raise Unusable(versions.NOT_OURS)
    return applied


def _migrations(database: sqlite3.Connection) -> list[tuple[str, str]]:
    if not database.execute("PRAGMA table_info(django_migrations)").fetchall():
        return []
    rows = database.execute("SELECT app, name FROM django_migrations")
    return [(str(app), str(name)) for app, name in rows]


def _check_length(copy: Path) -> None:
    """Refuse what is cut off or not SQLite. SQLite would pad a short last page with zeros."""
    with copy.open("rb") as file:
        header = file.read(_HEADER.size)
    if not header:
        raise Unusable("is empty.")
    if header.startswith(b"PGDMP"):
        raise Unusable("was made by pg_dump. The steps for it are in docs/backups.md.")
    if header.startswith(b"{"):
        raise Unusable("is not a SQLite database. For an exported campaign, use `wainscot import`.")
    if not header.startswith(MAGIC):
        raise Unusable("is not a SQLite database.")
    if len(header) < _HEADER.size:
        raise Unusable("is cut off.")
    page_size, pages = _HEADER.unpack(header)
    size, whole = copy.stat().st_size, page_size * pages
    # After a crash, the missing pages may be in the write-ahead log.
    if size < whole and (size % page_size or not files.size(files.beside(copy, files.LOG))):
        raise Unusable(f"is cut off: it has {size:,} of its {whole:,} bytes.")
