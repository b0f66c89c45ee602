"""Making a backup, which is safe while others write. The caller holds `locks.upkeep`."""

import filecmp
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from wainscot.backups import secret_key, shelf
from wainscot.backups.checking import Unusable, check
from wainscot.backups.shelf import Kind


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def back_up(chosen: Path | None = None) -> Path:
    """To the chosen file, or under a dated name in the chosen folder or our own."""
    with _explained():
        target = chosen or shelf.folder()
        if target.is_dir():
            target = shelf.new_path(Kind.MANUAL, target)
        _write(target)
    return target


def back_up_daily() -> None:
    with _explained():
        if not shelf.automatic(Kind.DAILY, timezone.now().date()):
            target = shelf.new_path(Kind.DAILY, shelf.folder())
            _write(target)
            shelf.prune(Kind.DAILY, newest=target)


def back_up_before_upgrade() -> Path:
    with _explained():
        earlier = shelf.automatic(Kind.BEFORE_UPGRADE)
        target = shelf.new_path(Kind.BEFORE_UPGRADE, shelf.folder())
        _write(target)
        # An upgrade that fails at every restart must not push out the backup from before it.
        if earlier and filecmp.cmp(earlier[-1], target, shallow=False):
            target.unlink()
            return earlier[-1]
        shelf.prune(Kind.BEFORE_UPGRADE, newest=target)
    return target


def _write(target: Path) -> None:
    """The target appears whole and checked, or not at all."""
    if not database_file().is_file():
        raise CommandError(f"There is nothing to back up: {database_file()} does not exist.")
    if not target.parent.is_dir():
        raise CommandError(f"No backup was made: there is no folder {target.parent}.")
    with TemporaryDirectory(prefix=shelf.PARTIAL, dir=target.parent) as workshop:
        copy = Path(workshop) / "copy"
        copy.touch(mode=0o600)
        with (
            closing(sqlite3.connect(database_file())) as live,
            closing(sqlite3.connect(copy, isolation_level=None)) as backup,
        ):
            # In one step, so it reads one moment's data and no writer can make it start again.
            live.backup(backup)
            # One file, which can be read without leaving a -wal beside it.
            backup.execute("PRAGMA journal_mode=DELETE")
            secret_key.pack(backup)
        check(copy)
        # A rename would overwrite, so claim the name first.
        target.touch(mode=0o600, exist_ok=False)
        copy.replace(target)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise CommandError(f"No backup was made: {error.filename} exists already.") from error
    except Unusable as error:
        raise CommandError(f"No backup was made: {database_file()} {error}") from error
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"No backup was made: {error}.") from error
