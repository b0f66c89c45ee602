"""A backup carries the key that signs cookies: without it, every browser would lose its seats."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings

from wainscot.database.sqlite3 import files
from wainscot.folder import KEY_FILE


def is_from_environment() -> bool:
    return bool(os.environ.get("WAINSCOT_SECRET_KEY"))


def file() -> Path:
    path: Path = settings.WAINSCOT_DATA_DIR / KEY_FILE
    return path


def pack(backup: sqlite3.Connection) -> None:
    """Store the key in the backup, unless it is from the environment: that is never stored."""
    # It is there already if a backup was put in the database's place by hand.
    remove(backup)
    if not is_from_environment():
        backup.execute("CREATE TABLE wainscot_backup (secret_key TEXT NOT NULL)")
        backup.execute("INSERT INTO wainscot_backup VALUES (?)", [settings.SECRET_KEY])


def remove(backup: sqlite3.Connection) -> None:
    backup.execute("DROP TABLE IF EXISTS wainscot_backup")


def read_key(backup: Path) -> str:
    """The backup's key, or "". A plain copy of a data folder has it beside the database instead."""
    untouched = f"{files.uri(backup)}?immutable=1"
    with suppress(sqlite3.Error), closing(sqlite3.connect(untouched, uri=True)) as database:
        for (key,) in database.execute("SELECT secret_key FROM wainscot_backup"):
            return str(key)
    neighbour = backup.parent / KEY_FILE
    return neighbour.read_text().strip() if neighbour.is_file() else ""


def write(key: str) -> None:
    """Replace the key's file in one step, since an empty one would be taken for a missing key."""
    new = file().with_name(f"{KEY_FILE}.new")
    new.touch(mode=0o600)
    new.write_text(key)
    new.replace(file())
