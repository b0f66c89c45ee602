"""Looking at a server's processes."""

import sys
from contextlib import suppress

import psutil
import pytest
from django.db import connection

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux")
on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="Needs PostgreSQL")


def children(process):
    """Its workers, and not the helper that multiprocessing starts beside them."""
    found = set()
    for child in psutil.Process(process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                found.add(child.pid)
    return found


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def waiting_for_locks():
    """How many connections to the tests' PostgreSQL database are."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_stat_clear_snapshot()")
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity"
            " WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return cursor.fetchone()[0]
