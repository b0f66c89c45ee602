"""Whether several workers can share the database, and how much of it each gets."""

import os

from django.core.management import CommandError
from django.db import connection

from wainscot.environment import SMALLEST_POOL

# For the daily jobs, commands and backups.
_SPARE_CONNECTIONS = 5


def check_possible() -> None:
    if connection.vendor != "postgresql":
        raise CommandError(
            "Several workers need PostgreSQL. SQLite takes one writer at a time, and cannot tell "
            "one process what another has changed or who is at the table. "
            "Set DATABASE_URL, or run one worker."
        )
    if os.name == "nt":
        raise CommandError("Workers cannot share a port on Windows. Run one worker.")


def pool_size(workers: int) -> int:
    """The largest pool that every worker can fill at once."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('max_connections')::int"
            " - current_setting('superuser_reserved_connections')::int"
        )
        available: int = cursor.fetchone()[0] - _SPARE_CONNECTIONS
    connection.close()
    # Each worker listens on one more connection, outside its pool.
    share = available // workers - 1
    if share < SMALLEST_POOL:
        raise CommandError(
            f"PostgreSQL has connections for {available // (SMALLEST_POOL + 1)} workers, not "
            f"{workers}. Run fewer, or raise its max_connections."
        )
    wanted: int = connection.settings_dict["OPTIONS"]["pool"]["max_size"]
    return min(share, wanted)
