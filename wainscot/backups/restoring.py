"""Putting a backup in the database's place. The caller holds `locks.no_server` and `maintenance`.

A copy of the backup is checked and made ready first, so a refusal changes nothing.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.commands.migrate import Command as PlainMigrate
from django.db import DatabaseError, Error, connection
from django.db.migrations.exceptions import InconsistentMigrationHistory
from django.utils import timezone

from campaigns import purging
from campaigns.models import Campaign
from campaigns.tokens import new_stamps
from wainscot.backups import postgresql, revocations, secret_key, storage
from wainscot.backups.checking import Unusable, check
from wainscot.backups.making import back_up, database_file, one_line
from wainscot.backups.staging import staging_folder
from wainscot.database import counters, locks, versions
from wainscot.database.sqlite3 import files
from wainscot.database.sqlite3.scratch import connected_to
from wainscot.folder import DATABASE_FILE, KEY_FILE, ownership

# After a crash, part of a database is in one of these.
_JOURNALS = (files.LOG, "-journal")
# A ValueError is from a value so garbled that Django cannot read it.
_DAMAGE = (DatabaseError, sqlite3.DatabaseError, ValueError, KeyError)


@dataclass
class Restored:
    # The key that came with the backup, or "".
    key: str
    # Where what was replaced is kept, if anything was.
    kept: Path | str | None = None
    # Whether the replaced database could be read for its revoked links and removed seats.
    knew_revocations: bool = False
    # The slugs of the campaigns in which those revocations left nobody in a GM's seat.
    without_gm: list[str] = field(default_factory=list)


def restore(backup: Path) -> Restored:
    if not backup.is_file():
        cause = "is not a file" if backup.exists() else "does not exist"
        raise CommandError(f"Nothing was restored: {backup} {cause}.")
    on_sqlite = connection.vendor == "sqlite"
    within = database_file().parent if on_sqlite else settings.WAINSCOT_DATA_DIR
    with _explained(backup), staging_folder(within) as folder:
        copy = folder / DATABASE_FILE
        _copy_database(backup, copy)
        _bring_up_to_date(copy)
        restored = Restored(secret_key.read_key(backup))
        restored.kept = _save_sqlite() if on_sqlite else _save_postgresql()
        present, highest = _read_present() if restored.kept else (None, {})
        restored.knew_revocations = bool(present)
        known = revocations.with_set_aside(present or {})
        if not present:
            known |= _read_newest_backup()
        with connected_to(copy):
            counters.raise_to(connection, highest)
            restored.without_gm = revocations.reapply(known)
            purging.give_time_to_bring_back()
            # A server that is running must not show what it drew before these changes.
            Campaign.objects.update(stamps=new_stamps())
            seated = revocations.read()
        if on_sqlite:
            _replace_sqlite(copy)
        else:
            schema = restored.kept if isinstance(restored.kept, str) else ""
            postgresql.copy_in(copy, keep_as=schema)
    if restored.key and not secret_key.is_from_environment():
        secret_key.write(restored.key)
    # The note is optional: without it, a later restore at worst revokes too much.
    with suppress(OSError):
        revocations.set_aside(known, seated)
    ownership.hand_back(settings.WAINSCOT_DATA_DIR)
    return restored


@contextmanager
def _explained(backup: Path) -> Iterator[None]:
    try:
        yield
    except Unusable as error:
        raise CommandError(f"Nothing was restored: {backup} {error}") from error
    except (OSError, Error, *_DAMAGE) as error:
        raise CommandError(f"Nothing was restored: {one_line(error)}.") from error


def _bring_up_to_date(copy: Path) -> None:
    if incompatibility := versions.incompatibility(check(copy)):
        raise Unusable(incompatibility)
    with closing(sqlite3.connect(copy, isolation_level=None)) as database:
        secret_key.remove(database)
    try:
        with connected_to(copy):
            highest = counters.read(connection)
            call_command(PlainMigrate(), interactive=False, fake_initial=True, verbosity=0)
            counters.raise_to(connection, highest)
    except (*_DAMAGE, InconsistentMigrationHistory) as error:
        raise Unusable(f"cannot be brought up to date: {one_line(error)}.") from error


def _read_present() -> tuple[revocations.Seatings | None, dict[str, int]]:
    """The current database's access and id counters. Access is None if it cannot be read."""
    if connection.vendor == "sqlite" and not files.size(database_file()):
        return None, {}
    try:
        return revocations.read(), counters.read(connection)
    except _DAMAGE:
        return None, {}
    finally:
        connection.close()


def _read_newest_backup() -> revocations.Seatings:
    """Access as of the newest readable automatic backup, for when the database is unreadable."""
    for path in reversed(storage.automatic(storage.Kind.DAILY, storage.Kind.AFTER_PLAY)):
        with suppress(*_DAMAGE), connected_to(path):
            return revocations.read()
    return {}


def _save_sqlite() -> Path | None:
    """Save the current database, and return where.

    It is copied byte for byte: it may be corrupt, and SQLite discards a journal that it cannot use.
    """
    live = database_file()
    connection.close()
    if not any(files.beside(live, ending).exists() for ending in ("", *_JOURNALS)):
        return None
    kept = storage.new_path(storage.Kind.BEFORE_RESTORE, storage.folder(), ending="")
    with staging_folder(kept.parent) as folder:
        whole = folder / kept.name
        whole.mkdir(mode=0o700)
        _copy_database(live, whole / DATABASE_FILE)
        if not secret_key.is_from_environment():
            _copy(secret_key.file(), whole / KEY_FILE)
        if _is_open_elsewhere(live):
            raise CommandError(f"Wainscot or another program has {live} open. {locks.STOP_FIRST}")
        whole.rename(kept)
    return kept / DATABASE_FILE if live.exists() else kept


def _is_open_elsewhere(live: Path) -> bool:
    """Ask SQLite's own lock, which cannot be deleted as a lock file can. This also checkpoints."""
    if not files.size(live):
        return False
    try:
        with closing(sqlite3.connect(live, timeout=0, isolation_level=None)) as database:
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def _replace_sqlite(copy: Path) -> None:
    live = database_file()
    files.sync(copy)
    ownership.give([copy], like=live.parent)
    # SQLite would play the old journals back into the new database.
    for ending in (*_JOURNALS, files.INDEX):
        files.beside(live, ending).unlink(missing_ok=True)
    copy.replace(live)


def _save_postgresql() -> Path | str | None:
    """Back up the current database. If that fails, return a schema's name to move its tables to."""
    try:
        if not postgresql.our_tables():
            return None
    except Unusable as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Nothing was restored: the database {name} {error}") from error
    with suppress(CommandError):
        return back_up(kind=storage.Kind.BEFORE_RESTORE)
    return f"before_restore_{timezone.now():%Y%m%d_%H%M%S}"


def _copy_database(source: Path, target: Path) -> None:
    for ending in ("", *_JOURNALS):
        if files.beside(source, ending).exists():
            _copy(files.beside(source, ending), files.beside(target, ending))


def _copy(source: Path, target: Path) -> None:
    """Copy to a file that only its owner can read, and sync it to the disk."""
    target.touch(mode=0o600)
    shutil.copyfile(source, target)
    files.sync(target)
