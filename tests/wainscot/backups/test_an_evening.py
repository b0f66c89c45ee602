"""An evening from the README's first command, as a host has it: real processes, and real stops."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from django.db import connection

from tests.support.backups.host import everything, lose_database
from tests.support.processes import on_linux
from tests.support.server import CHECKOUT, Server, host_environment, run_wainscot, start_campaign

# `python3 run.py`, in the environment that the tests are in already.
RUN = (
    "import run, sys; run.PYTHON = sys.executable;"
    "run.make_environment = run.install = lambda *_: None; run.main(sys.argv[1:])"
)


def settings_of(host):
    # With DEBUG on, a server starts without collecting static files.
    own = {"WAINSCOT_SECRET_KEY": "", "WAINSCOT_DEBUG": "1"}
    return own | ({"DATABASE_URL": ""} if connection.vendor == "sqlite" else {})


@contextmanager
def evening(host):
    server = Server(host.folder)
    with subprocess.Popen(
        [sys.executable, "-c", RUN, "--port", "0"],
        cwd=CHECKOUT,
        env=host_environment(host.folder, **settings_of(host)),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            greeting = process.stdout.readline()
            assert greeting, process.stderr.read()
            server.port = int(re.search(r":(\d+)/", greeting)[1])
            yield server
        finally:
            process.send_signal(signal.SIGINT)
            _, complaints = process.communicate(timeout=60)
    assert (process.returncode, complaints) == (0, "")


@on_linux
def test_it_restores_whole_from_the_newest_automatic_backup(any_host):
    host = any_host

    def wainscot(*arguments):
        result = run_wainscot(host.folder, *arguments, **settings_of(host))
        return result.stdout + result.stderr

    lose_database(host)
    host.key.unlink()
    with evening(host) as server:
        path, browser = start_campaign(server)
        assert "/seat/" in wainscot("demo")
        for text in ("Żaneta lights a torch", "Good night"):
            server.request(f"{path}say/", browser, {"text": text})
        assert "Stop it, then restore." in wainscot("restore", host.key)
    assert list(host.folder.glob("*.sqlite3-*")) == []
    played, key = everything(), host.key.read_text()
    lose_database(host)
    host.key.unlink()

    newest = wainscot("restore").splitlines()[-3].split()[-1]
    assert "browsers keep their seats" in wainscot("restore", newest)

    assert (everything(), host.key.read_text()) == (played, key)
    with evening(host) as server:
        server.request(f"{path}say/", browser, {"text": "Next week"})
        page = server.request(path, browser).content.decode()
    assert all(text in page for text in ("Żaneta lights a torch", "Good night", "Next week"))
