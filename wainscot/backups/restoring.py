"""Putting a backup in the database's place. The caller holds both of the folder's locks.

A copy of the backup is checked and migrated first, so a refusal changes nothing.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import CommandError, call_command
from django.core.management.commands.migrate import Command as PlainMigrate
from django.db import DatabaseError, connection
from django.db.migrations.exceptions import InconsistentMigrationHistory

from wainscot.backups import secret_key, shelf
from wainscot.backups.checking import Unusable, beside, check
from wainscot.backups.making import database_file
from wainscot.database import versions
from wainscot.environment import DATABASE_FILE, KEY_FILE

# After a crash, part of a database is in one of these.
_JOURNALS = ("-wal", "-journal")


@dataclass(frozen=True)
class Restored:
    # The copy of what was replaced, if anything was.
    kept: Path | None
    # The key that came with the backup, or "".
    key: str


def restore(backup: Path) -> Restored:
    if not backup.is_file():
        cause = "is not a file" if backup.exists() else "does not exist"
        raise CommandError(f"Nothing was restored: {backup} {cause}.")
    live = database_file()
    try:
        with TemporaryDirectory(prefix=shelf.PARTIAL, dir=live.parent) as workshop:
            copy = Path(workshop) / DATABASE_FILE
            _copy_database(backup, copy)
            key = _make_ready(copy, found_in=backup.parent)
            kept = _keep(live)
            # SQLite would play the old journals back into the new database.
            for ending in (*_JOURNALS, "-shm"):
                beside(live, ending).unlink(missing_ok=True)
            copy.replace(live)
    except Unusable as error:
        raise CommandError(f"Nothing was restored: {backup} {error}") from error
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Nothing was restored: {error}.") from error
    if key and not secret_key.is_from_environment():
        secret_key.file().write_text(key)
    return Restored(kept, key)


@contextmanager
def connected_to(database: Path) -> Iterator[None]:
    """Point Django at another file for a while."""
    usual = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = str(database)
    try:
        yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = usual


def _make_ready(copy: Path, *, found_in: Path) -> str:
    """Check it and bring it up to date. Returns its secret key."""
    if objection := versions.objection(check(copy)):
        raise Unusable(objection)
    with closing(sqlite3.connect(copy, isolation_level=None)) as database:
        key = secret_key.unpack(database, found_in=found_in)
    try:
        with connected_to(copy):
            call_command(PlainMigrate(), interactive=False, verbosity=0)
    # A ValueError is from a value so garbled that Django cannot read it.
    except (DatabaseError, InconsistentMigrationHistory, ValueError) as error:
        cause = " ".join(str(error).split()).rstrip(".")
        raise Unusable(f"cannot be brought up to date: {cause}.") from error
    return key


def _keep(live: Path) -> Path | None:
    """Byte for byte: it may be corrupt, and SQLite throws away a journal that it cannot use."""
    if not any(beside(live, ending).exists() for ending in ("", *_JOURNALS)):
        return None
    folder = shelf.new_path(shelf.Kind.BEFORE_RESTORE, shelf.folder(), ending="")
    with TemporaryDirectory(prefix=shelf.PARTIAL, dir=folder.parent) as workshop:
        whole = Path(workshop) / folder.name
        whole.mkdir(mode=0o700)
        _copy_database(live, whole / DATABASE_FILE)
        if not secret_key.is_from_environment():
            _copy(secret_key.file(), whole / KEY_FILE)
        whole.rename(folder)
    return folder / DATABASE_FILE


def _copy_database(source: Path, target: Path) -> None:
    for ending in ("", *_JOURNALS):
        if beside(source, ending).exists():
            _copy(beside(source, ending), beside(target, ending))


def _copy(source: Path, target: Path) -> None:
    """Private, and on the disk before it returns."""
    target.touch(mode=0o600)
    with source.open("rb") as reading, target.open("wb") as writing:
        shutil.copyfileobj(reading, writing)
        writing.flush()
        os.fsync(writing.fileno())
