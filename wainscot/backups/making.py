"""Making a backup, which is safe while others write. The caller holds `locks.upkeep`."""

import sqlite3
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import zip_longest
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.utils import timezone

from wainscot.backups import postgresql, secret_key, shelf
from wainscot.backups.checking import Unusable, check
from wainscot.backups.shelf import Kind
from wainscot.backups.workshop import workshop
from wainscot.database.sqlite3 import files, holding
from wainscot.folder import ownership


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def back_up(chosen: Path | None = None, kind: Kind = Kind.MANUAL) -> Path:
    """To the chosen file, or under a dated name in the chosen folder or our own."""
    with _explained():
        target = chosen or shelf.folder()
        if target.is_dir():
            target = shelf.new_path(kind, target)
        if target.exists():
            raise CommandError(f"No backup was made: {target} exists already.")
        if not target.parent.is_dir():
            raise CommandError(f"No backup was made: there is no folder {target.parent}.")
        with _checked_copy(target.parent) as copy:
            copy.replace(target)
    return target


def back_up_daily() -> None:
    with _explained():
        if not shelf.automatic(Kind.DAILY, day=timezone.now().date()):
            _shelve(Kind.DAILY, unless_like=[])


def back_up_after_play() -> None:
    """Unless the newest automatic backup holds everything already."""
    with _explained():
        _shelve(Kind.AFTER_PLAY, shelf.automatic(Kind.DAILY, Kind.AFTER_PLAY)[-1:])


@contextmanager
def backed_up_for_upgrade() -> Iterator[Path]:
    """Upgrade in here, whole or not at all. No older backup goes unless that succeeds.

    After a failure the new one goes instead: it is no more than the database is, and that may be
    what is broken.
    """
    try:
        with _explained(), _checked_copy(shelf.folder()) as copy:
            # An upgrade that was killed has left one.
            earlier = [it for it in shelf.automatic(Kind.BEFORE_UPGRADE)[-1:] if _alike(it, copy)]
            made = earlier[0] if earlier else _put_away(copy, Kind.BEFORE_UPGRADE)
    except CommandError as error:
        raise CommandError(f"{error} Without one, the database is not upgraded.") from error
    try:
        yield made
    except Exception:
        if not earlier:
            made.unlink()
        raise
    shelf.prune(Kind.BEFORE_UPGRADE, newest=made)


def _shelve(kind: Kind, unless_like: list[Path]) -> None:
    with _checked_copy(shelf.folder()) as copy:
        # A database that has lost everything must not push out the backups that have not.
        if not _has_campaigns(copy) or any(_alike(other, copy) for other in unless_like):
            return
        made = _put_away(copy, kind)
    shelf.prune(kind, newest=made)


def _put_away(copy: Path, kind: Kind) -> Path:
    made = copy.replace(shelf.new_path(kind, shelf.folder()))
    ownership.hand_back(settings.WAINSCOT_DATA_DIR)
    return made


@contextmanager
def _checked_copy(within: Path) -> Iterator[Path]:
    """It is whole, sound and on the disk before it is given a name."""
    with workshop(within) as folder:
        copy = folder / "copy"
        copy.touch(mode=0o600)
        if connection.vendor == "postgresql":
            postgresql.copy_out(copy)
        with closing(sqlite3.connect(copy, isolation_level=None)) as backup:
            if connection.vendor == "sqlite":
                _copy_sqlite(backup)
            # One file, which can be read without leaving a -wal beside it.
            backup.execute("PRAGMA journal_mode=DELETE")
            secret_key.pack(backup)
        check(copy)
        files.sync(copy)
        yield copy


def _copy_sqlite(backup: sqlite3.Connection) -> None:
    if not database_file().is_file() and database_file() not in holding.holds:
        raise CommandError(f"There is nothing to back up: {database_file()} does not exist.")
    with holding.reading(database_file()) as live:
        # In one step, so it reads one moment's data and no writer can make it start again.
        live.backup(backup)


def _has_campaigns(copy: Path) -> bool:
    with closing(sqlite3.connect(copy)) as database:
        return bool(database.execute("SELECT 1 FROM campaigns_campaign LIMIT 1").fetchall())


def _alike(earlier: Path, copy: Path) -> bool:
    """By their rows: two copies of one database can differ in their bytes."""
    with suppress(sqlite3.Error), closing(_rows(earlier)) as old, closing(_rows(copy)) as new:
        return all(a == b for a, b in zip_longest(old, new))
    return False


def _rows(backup: Path) -> Generator[object, None, None]:
    with closing(sqlite3.connect(backup)) as database:
        # Not the counters of ids, which a health check moves.
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'sqlite_sequence'"
        for (table,) in sorted(database.execute(tables)):
            yield table
            yield from database.execute(f'SELECT * FROM "{table}" ORDER BY 1')


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Unusable as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"No backup was made: the database {name} {error}") from error
    except (OSError, sqlite3.Error, Error) as error:
        raise CommandError(f"No backup was made: {in_a_line(error)}.") from error


def in_a_line(error: Exception) -> str:
    return " ".join(str(error).split()).rstrip(".")
