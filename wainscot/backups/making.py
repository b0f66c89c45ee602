"""Making a backup, which is safe while others write. The caller holds `locks.maintenance`."""

import sqlite3
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import zip_longest
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.utils import timezone

from wainscot.backups import postgresql, secret_key, storage
from wainscot.backups.checking import Unusable, check
from wainscot.backups.staging import staging_folder
from wainscot.backups.storage import Kind
from wainscot.database.sqlite3 import files, guard
from wainscot.folder import ownership


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def back_up(chosen: Path | None = None, kind: Kind = Kind.MANUAL) -> Path:
    """Back up to the chosen file, or under a dated name in the chosen folder or in backups/."""
    with _explained():
        target = chosen or storage.folder()
        if target.is_dir():
            target = storage.new_path(kind, target)
        if target.exists():
            raise CommandError(f"No backup was made: {target} exists already.")
        if not target.parent.is_dir():
            raise CommandError(f"No backup was made: there is no folder {target.parent}.")
        with _checked_copy(target.parent) as copy:
            copy.replace(target)
    return target


def back_up_daily() -> None:
    with _explained():
        if not storage.automatic(Kind.DAILY, day=timezone.now().date()):
            _back_up_and_prune(Kind.DAILY, unless_like=[])


def back_up_after_play() -> None:
    """Back up, unless the newest automatic backup already holds everything."""
    with _explained():
        _back_up_and_prune(Kind.AFTER_PLAY, storage.automatic(Kind.DAILY, Kind.AFTER_PLAY)[-1:])


@contextmanager
def backed_up_for_upgrade() -> Iterator[Path]:
    """Back up before the block, which must upgrade in one transaction.

    Older backups are pruned only if the upgrade succeeds. If it fails, the new backup is deleted
    instead: it only repeats the database, which may be what is broken.
    """
    try:
        with _explained(), _checked_copy(storage.folder()) as copy:
            # An upgrade that was killed may have left the same backup already.
            newest = storage.automatic(Kind.BEFORE_UPGRADE)[-1:]
            earlier = [backup for backup in newest if _same_rows(backup, copy)]
            made = earlier[0] if earlier else _move_to_backups(copy, Kind.BEFORE_UPGRADE)
    except CommandError as error:
        raise CommandError(f"{error} Without one, the database is not upgraded.") from error
    try:
        yield made
    except Exception:
        if not earlier:
            made.unlink()
        raise
    storage.prune(Kind.BEFORE_UPGRADE, newest=made)


def _back_up_and_prune(kind: Kind, unless_like: list[Path]) -> None:
    with _checked_copy(storage.folder()) as copy:
        # A database that has lost everything must not push out the backups that have not.
        if not _has_campaigns(copy) or any(_same_rows(other, copy) for other in unless_like):
            return
        made = _move_to_backups(copy, kind)
    storage.prune(kind, newest=made)


def _move_to_backups(copy: Path, kind: Kind) -> Path:
    made = copy.replace(storage.new_path(kind, storage.folder()))
    ownership.hand_back(settings.WAINSCOT_DATA_DIR)
    return made


@contextmanager
def _checked_copy(within: Path) -> Iterator[Path]:
    """A temporary copy of the database, checked and synced to the disk, ready to be renamed."""
    with staging_folder(within) as folder:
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
    if not database_file().is_file() and database_file() not in guard.guards:
        raise CommandError(f"There is nothing to back up: {database_file()} does not exist.")
    with guard.reading(database_file()) as live:
        # In one step, so it reads one moment's data and no writer can make it start again.
        live.backup(backup)


def _has_campaigns(copy: Path) -> bool:
    with closing(sqlite3.connect(copy)) as database:
        return bool(database.execute("SELECT 1 FROM campaigns_campaign LIMIT 1").fetchall())


def _same_rows(earlier: Path, copy: Path) -> bool:
    """Whether they hold the same rows. Two copies of one database can differ in their bytes."""
    with suppress(sqlite3.Error), closing(_rows(earlier)) as old, closing(_rows(copy)) as new:
        return all(a == b for a, b in zip_longest(old, new))
    return False


def _rows(backup: Path) -> Generator[object, None, None]:
    with closing(sqlite3.connect(backup)) as database:
        # Leave out the id counters, which every health check raises.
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
        raise CommandError(f"No backup was made: {one_line(error)}.") from error


def one_line(error: Exception) -> str:
    return " ".join(str(error).split()).rstrip(".")
