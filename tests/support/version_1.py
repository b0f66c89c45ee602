"""Serving a database that version 1 made."""

import re
import sqlite3
from contextlib import closing

from tests.support.server import Server, cookies_of

DATABASE = "wainscot.sqlite3"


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
