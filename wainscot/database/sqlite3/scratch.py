"""Using Django on a copy that is being worked on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler

from wainscot import environment


@contextmanager
def connected_to(file: Path, alias: str = DEFAULT_DB_ALIAS) -> Iterator[None]:
    """Point this thread's alias at the file. Writes are not synced, so sync the file afterwards."""
    options = {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"}
    database = environment.sqlite_database(str(file)) | {"OPTIONS": options}
    usual = connections[DEFAULT_DB_ALIAS]
    connections[alias] = ConnectionHandler({DEFAULT_DB_ALIAS: {}, alias: database})[alias]
    try:
        yield
    finally:
        connections[alias].close()
        del connections[alias]
        connections[DEFAULT_DB_ALIAS] = usual
