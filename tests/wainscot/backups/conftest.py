import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from tests.support.backups.host import Host, migrate_plainly
from tests.support.factories import TableFactory


@pytest.fixture
def data_folder(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def any_host(transactional_db, settings, data_folder, monkeypatch):
    """This process, moved to a data folder of its own, with The Hollow Oak on either database."""
    host = Host(data_folder)
    host.key.write_text(settings.SECRET_KEY)
    settings.WAINSCOT_DATA_DIR = host.folder
    with monkeypatch.context() as patch:
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(host.database)) as copy:
                connection.connection.backup(copy)
            connection.close()
            patch.setitem(connection.settings_dict, "NAME", str(host.database))
        host.table = TableFactory()
        connection.close()
        yield host
        if connection.vendor == "postgresql":
            migrate_plainly()
        connection.close()


@pytest.fixture
def host(transactional_db, request):
    """For tests that handle the database's file."""
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL has no file to handle")
    return request.getfixturevalue("any_host")
