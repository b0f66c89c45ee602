"""A signal ends the server in good order, whatever is going on."""

import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from django.conf import settings
from django.db import connection

from campaigns.transactions import locked
from tests.support.live import Site, cookie_of
from tests.support.processes import children, is_running, on_linux, on_postgresql, waiting_for_locks
from tests.support.server import CHECKOUT, CSRF, Server, host_environment
from tests.support.waiting import PATIENCE, until
from wainscot.database import locks

pytestmark = on_linux


def end(process, number):
    process.send_signal(number)
    assert process.wait(PATIENCE) == 0


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("stopping")


@contextmanager
def saying(server, table, body):
    """A request that the server has begun to read. It is whole if the body has ten bytes."""
    head = (
        f"POST /c/{table.slug}/say/ HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
        f"Cookie: {cookie_of(table.gm)['Cookie']}; {settings.CSRF_COOKIE_NAME}={CSRF}\r\n"
        f"X-CSRFToken: {CSRF}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        "Content-Length: 10\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE) as line:
        line.sendall(head.encode())
        assert b"100 Continue" in line.recv(100)
        line.sendall(body)
        yield line


@contextmanager
def starting(folder, *arguments):
    with subprocess.Popen(
        [sys.executable, "-m", "wainscot", "serve", "--port", "0", *arguments],
        cwd=CHECKOUT,
        env=host_environment(folder),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("workers", "number"),
    [
        ("1", signal.SIGINT),
        pytest.param("2", signal.SIGTERM, marks=on_postgresql),
    ],
)
def test_it_ends_with_a_page_open_and_requests_stuck(
    transactional_db, table, folder, workers, number
):
    with Server(folder, "--workers", workers) as server:
        page = Site(server, table).open(table.gm)
        page.update()
        crew = children(server.process)
        version = table.campaign.version

        with (
            locked(table.campaign.pk),
            saying(server, table, b"text=stuck") as stuck,
            saying(server, table, b"text="),
        ):
            if connection.vendor == "postgresql":
                until(waiting_for_locks)
            end(server.process, number)
            # With no answer at all, a page tries again.
            assert (answer := stuck.recv(1000)) == b"" or b"wainscot-outcome: unknown" in answer

        page.until_closed()
        page.socket.close()
        until(lambda: not any(map(is_running, crew)))
        assert "Traceback" not in server.complaints()
        assert table.campaign.version == version


@on_postgresql
def test_it_ends_quietly_while_it_waits_for_another_host_to_migrate(db, folder):
    until(lambda: not waiting_for_locks())
    with locks.across_hosts("migrate"), starting(folder) as process:
        until(waiting_for_locks)

        end(process, signal.SIGTERM)

        assert process.stderr.read() == b""


@on_postgresql
def test_it_ends_quietly_while_its_workers_start(db, folder):
    with starting(folder, "--workers", "2") as process:
        until(lambda: len(children(process)) == 2)
        crew = children(process)

        end(process, signal.SIGINT)

        until(lambda: not any(map(is_running, crew)))
        assert process.stderr.read() == b""


@pytest.mark.parametrize("number", [signal.SIGTERM, getattr(signal, "SIGHUP", None)])
def test_it_ends_quietly_with_everything_in_sqlites_main_file(folder, tmp_path, number):
    name = f"Last words {number}"
    with Server(folder, DATABASE_URL="") as server:
        server.request("/", form={"name": name})
        end(server.process, number)
        assert server.complaints() == ""

    with closing(sqlite3.connect(shutil.copy(folder / "wainscot.sqlite3", tmp_path))) as copy:
        assert (name,) in copy.execute("SELECT name FROM campaigns_campaign")
