"""Noticing that the database is gone, before an empty one takes its place."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from wainscot.backups import storage
from wainscot.backups.making import database_file
from wainscot.database.sqlite3 import files
from wainscot.folder import DATABASE_FILE, ON_POSTGRESQL_FILE


def loss() -> str:
    """What to tell the host, or "" if there is no sign that a database has been lost."""
    advice = _recovery_advice()
    if not (advice and _is_missing()):
        return ""
    name = connection.settings_dict["NAME"]
    return "\n".join([f"The database {name} is missing or empty.", *advice])


def former_sqlite() -> Path | None:
    """The old SQLite file, if the host has just changed to PostgreSQL."""
    folder: Path = settings.WAINSCOT_DATA_DIR
    is_changing = connection.vendor == "postgresql" and not (folder / ON_POSTGRESQL_FILE).exists()
    return folder / DATABASE_FILE if is_changing and (folder / DATABASE_FILE).exists() else None


def note_change_to_postgresql() -> None:
    """Record the change, so that from now on an empty PostgreSQL database counts as lost."""
    if former_sqlite():
        with suppress(OSError):
            (settings.WAINSCOT_DATA_DIR / ON_POSTGRESQL_FILE).touch()


def _is_missing() -> bool:
    # Connecting would make the file, and throw away a log that it had left behind.
    if connection.vendor == "sqlite" and not files.size(database_file()):
        return True
    return not MigrationRecorder(connection).applied_migrations()


def _recovery_advice() -> list[str]:
    """Advice on getting the data back. There is none if nothing shows that there was any."""
    ways = []
    backups = [backup.path for backup in storage.everything(settings.WAINSCOT_DATA_DIR)]
    left_log = connection.vendor == "sqlite" and files.size(
        files.beside(database_file(), files.LOG)
    )
    if backups or (left_log and not files.size(database_file())):
        ways.append("If it was moved, move it back. If it is elsewhere, check DATABASE_URL.")
    if former := former_sqlite():
        ways.append(f"To bring in what SQLite holds, run `wainscot restore {former}`.")
    if backups:
        # What a restore replaced may be broken.
        sound = [path for path in backups if storage.Kind.BEFORE_RESTORE not in path.parent.name]
        newest = (sound or backups)[-1].relative_to(storage.folder())
        ways.append(f"To go back to the newest backup, run `wainscot restore {newest}`.")
    return ways
