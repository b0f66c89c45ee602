import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from tests.cast import Table
from tests.wainscot.backups.host import Host
from wainscot.backups.restoring import connected_to


@pytest.fixture
def host(transactional_db, settings, tmp_path):
    """This process, moved to a data folder that holds The Hollow Oak."""
    if connection.vendor != "sqlite":
        pytest.skip("These backups are SQLite's")
    host = Host(tmp_path / "data")
    host.folder.mkdir()
    host.key.write_text(settings.SECRET_KEY)
    settings.WAINSCOT_DATA_DIR = host.folder
    connection.ensure_connection()
    with closing(sqlite3.connect(host.database)) as copy:
        connection.connection.backup(copy)
    with connected_to(host.database):
        Table()
        connection.close()
        yield host
