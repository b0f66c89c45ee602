"""Making a running server's writes fail, and then work again."""

import sys
from contextlib import contextmanager

import pytest
from django.db import connection

if sys.platform == "linux":
    import resource

_FILL = """
    CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
    CREATE CONSTRAINT TRIGGER no_space AFTER INSERT OR UPDATE ON campaigns_campaign
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_space();
"""


def full_disk(server):
    """Commits fail inside this. It gives the words for the cause."""
    return _file_size_limit(server) if connection.vendor == "sqlite" else _raising_trigger()


@contextmanager
def _file_size_limit(server):
    """The kernel really refuses the writes. There is room for a few lines of log, but no change."""
    if sys.platform != "linux":
        pytest.skip("Only Linux can limit a process that is already running.")
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    room = server.log.stat().st_size + 1024
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield "the server cannot write to its disk"
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def _raising_trigger():
    """A simulation: PostgreSQL raises its own error for a full disk, at the commit."""
    connection.cursor().execute(_FILL)
    try:
        yield "the server’s disk is full"
    finally:
        connection.cursor().execute("DROP FUNCTION no_space CASCADE")
