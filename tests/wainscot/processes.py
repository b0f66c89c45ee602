"""Looking at a server's processes, on Linux."""

import sys
from pathlib import Path

import pytest
from django.db import connection

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="Needs PostgreSQL")


def children(process):
    found = (stat.parent.name for stat in Path("/proc").glob("[0-9]*/stat"))
    return {int(pid) for pid in found if _state_and_parent(pid)[1] == str(process.pid)}


def is_running(pid):
    return _state_and_parent(pid)[0] != "Z"


def _state_and_parent(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return "Z", ""


def waiting_for_locks():
    """How many connections to the tests' PostgreSQL database are."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_stat_clear_snapshot()")
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity"
            " WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return cursor.fetchone()[0]
