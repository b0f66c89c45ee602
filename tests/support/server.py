"""The real `wainscot serve`, as a process on loopback that shares the test database."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from django.conf import settings
from django.db import connection

from tests.support.waiting import PATIENCE

CHECKOUT = Path(__file__).resolve().parents[2]
CSRF = "c" * 32


def database_url():
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{quote(Path(name).as_posix())}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()


def host_environment(folder, **settings_of_the_host):
    return {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "wainscot.settings",
        "DATABASE_URL": database_url(),
        "WAINSCOT_DATA_DIR": str(folder),
        "WAINSCOT_SECRET_KEY": settings.SECRET_KEY,
        "PYTHONIOENCODING": "utf-8",
        **settings_of_the_host,
    }


def run_wainscot(folder, *arguments, **environment):
    """Run a command that ends by itself."""
    return subprocess.run(
        [sys.executable, "-m", "wainscot", *arguments],
        cwd=CHECKOUT,
        env=host_environment(folder, **environment),
        capture_output=True,
        encoding="utf-8",
        timeout=2 * PATIENCE,
    )


class Server:
    """It signs cookies with the tests' key, so a `Person`'s session works on it."""

    def __init__(self, folder, *arguments, **environment):
        self.arguments = arguments
        # Python would leave half a .pyc behind, were it to write one while a test fills the disk.
        self.environment = host_environment(folder, PYTHONDONTWRITEBYTECODE="1", **environment)
        self.port = 0

    def __enter__(self):
        with ExitStack() as stack:
            self.log = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "log"
            # Opened twice, so that neither side can move the other's place in it.
            self._log_end = stack.enter_context(self.log.open("ab"))
            self._unread = stack.enter_context(self.log.open("rb"))
            self.start()
            stack.callback(self.stop)
            self._closing = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._closing.close()

    def start(self):
        """A restart takes the same port."""
        command = [sys.executable, "-m", "wainscot", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, *self.arguments],
            cwd=CHECKOUT,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=self._log_end,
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
        try:
            self.process.communicate(timeout=PATIENCE)
        finally:
            self.process.kill()

    def request(self, path, headers=(), form=None):
        """GET, or POST the form as a page would. The response has its body in `content`."""
        headers = dict(headers)
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["Cookie"] = f"{settings.CSRF_COOKIE_NAME}={CSRF}; {headers.get('Cookie', '')}"
            form = urlencode({"csrfmiddlewaretoken": CSRF, **form})
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as line:
            line.request("POST" if form else "GET", path, form, headers)
            response = line.getresponse()
            response.content = response.read()
            return response

    def complaints(self):
        """What it has logged since the last call."""
        return self._unread.read().decode()


def start_campaign(server, **headers):
    """Return the campaign's path, and the headers of its GM's browser."""
    response = server.request("/", headers, {"name": "The Hollow Oak"})
    assert response.status == 302, response.content
    return response.headers["Location"], cookies_of(response)


def cookies_of(response):
    """The headers that a browser would send after this response."""
    cookies = [cookie.split(";")[0] for cookie in response.headers.get_all("Set-Cookie")]
    return {"Cookie": "; ".join(cookies)}
