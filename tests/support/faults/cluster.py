"""A PostgreSQL of the tests' own, which they are free to stop."""

import os
import shutil
import socket
import subprocess
import tempfile
import warnings
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from django.db import connection

NO_BINARIES = "THE TESTS THAT RESTART POSTGRESQL DID NOT RUN: initdb and pg_ctl were not found."


def _binaries():
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    if found[-1] is None:
        if os.environ.get("CI"):
            pytest.fail(NO_BINARIES)
        warnings.warn(NO_BINARIES, stacklevel=1)
        pytest.skip(NO_BINARIES)
    return Path(found[-1]).resolve().parent


class Cluster:
    def __init__(self):
        self.binaries = _binaries()
        # PostgreSQL refuses to run as root, and TMPDIR may be closed to its own user.
        self.user = "postgres" if os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="wainscot-cluster-", dir="/tmp"))
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def __enter__(self):
        self._run("initdb", "--username=wainscot", "--auth=trust", "-EUTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def url(self, port=None):
        return f"postgres://wainscot@127.0.0.1:{port or self.port}/postgres"

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    @contextmanager
    def down(self, mode):
        self.stop(mode)
        try:
            yield
        finally:
            self.start()
            _reconnect()

    @contextmanager
    def read_only(self):
        self._configure("SET default_transaction_read_only = on")
        try:
            yield
        finally:
            self._configure("RESET default_transaction_read_only")

    @contextmanager
    def as_the_test_database(self):
        """It is empty until a server has been started on it."""
        usual = dict(connection.settings_dict)
        own = {"HOST": "127.0.0.1", "PORT": self.port, "USER": "wainscot", "NAME": "postgres"}
        _reconnect()
        connection.settings_dict.update(own)
        try:
            yield
        finally:
            _reconnect()
            connection.settings_dict.update(usual)

    def _configure(self, change):
        with psycopg.connect(self.url(), autocommit=True) as line:
            line.execute(f"ALTER SYSTEM {change}")
            line.execute("SELECT pg_reload_conf()")

    def _run(self, program, *arguments):
        command = [self.binaries / program, "--pgdata=data", *arguments]
        done = subprocess.run(
            command, cwd=self.folder, user=self.user, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stdout + done.stderr


def _reconnect():
    connection.close()
    connection.close_pool()
