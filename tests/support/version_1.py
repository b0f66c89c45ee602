"""Serving a database that version 1 made."""

import gzip
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.server import Server, cookies_of

DATABASE = "wainscot.sqlite3"
FIXTURES = Path(__file__).parents[1] / "wainscot/version_1"


def demo_script():
    """The SQL that makes version 1's demo: see make.py in `FIXTURES`."""
    return gzip.decompress((FIXTURES / "database.sql.gz").read_bytes()).decode()


def upgraded(folder, script):
    """A server that starts on the database which this SQL script makes, and so migrates it."""
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript(script)
    # With DEBUG on, it starts without collecting static files.
    return Server(folder, DATABASE_URL="", WAINSCOT_DEBUG="1")


def sit_down(server, link):
    """Open a private link. Returns the party's path, and the browser's headers."""
    response = server.request(link, form={})
    return re.match(r"/c/\w+/", response.headers["Location"])[0], cookies_of(response)
