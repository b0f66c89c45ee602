"""Noticing that the database is gone, before an empty one takes its place."""

from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from wainscot.backups import shelf
from wainscot.backups.making import database_file
from wainscot.database.sqlite3 import files
from wainscot.folder import DATABASE_FILE


def loss() -> str:
    """What to tell the host, or "" if there is no sign that a database has been lost."""
    ways_back = _ways_back()
    if not (ways_back and _is_missing()):
        return ""
    name = connection.settings_dict["NAME"]
    return "\n".join([f"The database {name} is missing or empty.", *ways_back])


def former_sqlite() -> Path | None:
    """The database of a host who has changed to PostgreSQL."""
    file: Path = settings.WAINSCOT_DATA_DIR / DATABASE_FILE
    return file if connection.vendor == "postgresql" and file.exists() else None


def _is_missing() -> bool:
    # Connecting would make the file, and throw away a log that it had left behind.
    if connection.vendor == "sqlite" and not files.size(database_file()):
        return True
    return not MigrationRecorder(connection).applied_migrations()


def _ways_back() -> list[str]:
    ways = []
    backups = [backup.path for backup in shelf.everything(settings.WAINSCOT_DATA_DIR)]
    left_log = connection.vendor == "sqlite" and files.size(
        files.beside(database_file(), files.LOG)
    )
    if backups or (left_log and not files.size(database_file())):
        ways.append("If it was moved, move it back. If it is elsewhere, check DATABASE_URL.")
    if former := former_sqlite():
        ways.append(f"To bring in what SQLite holds, run `wainscot restore {former}`.")
    if backups:
        # What a restore replaced may be broken.
        sound = [path for path in backups if shelf.Kind.BEFORE_RESTORE not in path.parent.name]
        newest = (sound or backups)[-1].relative_to(shelf.folder())
        ways.append(f"To go back to the newest backup, run `wainscot restore {newest}`.")
    return ways
