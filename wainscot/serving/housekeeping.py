"""What the server does before it opens, and as it closes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from wainscot.database import locks
from wainscot.serving import daily_round, static_files


@contextmanager
def keeping_house() -> Iterator[None]:
    """Serve inside this, in the one process that the host started."""
    advice = "Stop that one, or set WAINSCOT_DATA_DIR to another folder."
    with locks.sole_use_of_sqlite(advice=advice):
        migrate()
        daily_round.start()
        try:
            yield
        finally:
            close_up()


def migrate() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        fix = "DATABASE_URL" if os.environ.get("DATABASE_URL") else connection.settings_dict["NAME"]
        if connection.vendor == "sqlite":
            fix = f"{fix}. If it is damaged, `wainscot restore` lists the backups"
        cause = str(error).strip()
        raise CommandError(f"The database cannot be used: {cause}\nCheck {fix}.") from error


def prepare() -> None:
    migrate()
    if not settings.DEBUG:
        with locks.upkeep():
            static_files.collect()
    connection.close()


def close_up() -> None:
    """Fold SQLite's log into its main file, for a host who copies only that. It never waits."""
    if connection.vendor == "sqlite":
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
