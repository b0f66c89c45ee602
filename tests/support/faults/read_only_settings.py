"""For a server whose SQLite turns read-only while its data folder holds a file of that name."""

import sqlite3

from wainscot.settings import *  # noqa: F403
from wainscot.settings import DATABASES, WAINSCOT_DATA_DIR


class Connection(sqlite3.Connection):
    """Once read-only it stays so, like one that opened a file that it had no right to write."""

    def cursor(self, *args, **kwargs):
        if (WAINSCOT_DATA_DIR / "read-only").exists():
            self.execute("PRAGMA query_only = ON")
        return super().cursor(*args, **kwargs)


DATABASES["default"]["OPTIONS"] = DATABASES["default"]["OPTIONS"] | {"factory": Connection}
