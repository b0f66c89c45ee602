"""The real `wainscot serve`, as a process on loopback that shares the test database."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote, urlsplit

from django.conf import settings
from django.db import connection

CHECKOUT = Path(__file__).resolve().parent.parent


def database_url():
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{quote(Path(name).as_posix())}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()


class Server:
    """It signs cookies with the tests' key, so a `Person`'s session works on it."""

    def __init__(self, folder, *arguments, **environment):
        self.arguments = arguments
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "wainscot.settings",
            "DATABASE_URL": database_url(),
            "WAINSCOT_DATA_DIR": str(folder),
            "WAINSCOT_SECRET_KEY": settings.SECRET_KEY,
            **environment,
        }
        self.port = 0
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        self._log.close()

    def start(self):
        """A restart takes the same port."""
        command = [sys.executable, "-m", "wainscot", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, *self.arguments],
            cwd=CHECKOUT,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=self._log,
            encoding="utf-8",
        )
        self.greeting = ""
        while "Ctrl-C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, f"The server did not start:\n{self.complaints()}"
            self.greeting += line
        self.port = int(re.search(r":(\d+)/", self.greeting)[1])

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def complaints(self):
        """What it has logged since the last call."""
        self._log.seek(0)
        logged = self._log.read()
        self._log.seek(0)
        self._log.truncate()
        return logged
