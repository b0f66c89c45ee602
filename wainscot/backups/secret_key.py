"""A backup carries the key that signs cookies: without it, every browser would lose its seats."""

import os
import sqlite3
from pathlib import Path

from django.conf import settings

from wainscot.environment import KEY_FILE


def is_from_environment() -> bool:
    return bool(os.environ.get("WAINSCOT_SECRET_KEY"))


def file() -> Path:
    path: Path = settings.WAINSCOT_DATA_DIR / KEY_FILE
    return path


def pack(backup: sqlite3.Connection) -> None:
    """A key from the environment is the host's to keep, and is never written down."""
    # It is there already if a backup was put in the database's place by hand.
    backup.execute("DROP TABLE IF EXISTS wainscot_backup")
    if not is_from_environment():
        backup.execute("CREATE TABLE wainscot_backup (secret_key TEXT NOT NULL)")
        backup.execute("INSERT INTO wainscot_backup VALUES (?)", [settings.SECRET_KEY])


def unpack(backup: sqlite3.Connection, *, found_in: Path) -> str:
    """Take the key out. A plain copy of a data folder has it beside the database instead."""
    if backup.execute("PRAGMA table_info(wainscot_backup)").fetchall():
        keys = backup.execute("SELECT secret_key FROM wainscot_backup").fetchall()
        backup.execute("DROP TABLE wainscot_backup")
        return str(keys[0][0]) if keys else ""
    neighbour = found_in / KEY_FILE
    return neighbour.read_text().strip() if neighbour.is_file() else ""
