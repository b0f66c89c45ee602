"""Recovering PostgreSQL's connection pool after an outage.

Left to itself, the pool waits ever longer between tries of its dead connections, so requests would
still fail long after the database was back.
"""

from typing import Any

from django.db import connection

RETRY_SECONDS = 1


def renew() -> None:
    """Replace every connection. One that was opened read-only, say, would stay so for good."""
    connection.close()
    if pool := _pool():
        pool.drain()


def expect_database(*, up: bool) -> None:
    """While the database is known to be down, requests fail without the usual wait."""
    if pool := _pool():
        pool.timeout = (
            connection.settings_dict["OPTIONS"]["pool"]["timeout"] if up else RETRY_SECONDS
        )


def _pool() -> Any:
    return getattr(connection, "pool", None)
