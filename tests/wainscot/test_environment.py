import os
import socket

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from tests.support.processes import on_linux, on_postgresql
from wainscot import environment


@pytest.mark.parametrize(
    ("written", "origin"),
    [
        ("", ""),
        (" https://Mice.Example.org/ ", "https://mice.example.org"),
        ("https://mice.example.org:443", "https://mice.example.org"),
        ("http://mice.example.org:443", "http://mice.example.org:443"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://mäuse.example", "https://xn--muse-loa.example"),
    ],
)
def test_the_public_url_is_written_as_a_browser_would(written, origin):
    assert environment.public_url(written) == origin


@pytest.mark.parametrize(
    "written",
    [
        "mice.example.org",
        "ftp://mice.example.org",
        "https://",
        "https://example.org/mice",
        "https://example.org?mice",
        "https://me@example.org",
        "https://example.org:many",
        "https://two words.example",
        "https://*.example.org",
        "https://a..example",
    ],
)
def test_a_bad_public_url_is_refused_with_an_example(written):
    with pytest.raises(ImproperlyConfigured, match="as in WAINSCOT_URL=https://"):
        environment.public_url(written)


def test_the_database_is_sqlite_in_the_data_folder_unless_told(tmp_path):
    database = environment.database("", tmp_path)

    assert database["NAME"] == str(tmp_path / "wainscot.sqlite3")
    assert database["OPTIONS"]["transaction_mode"] == "IMMEDIATE"


def test_a_postgresql_url_keeps_its_options_and_gains_a_pool(tmp_path):
    database = environment.database("postgres://me:a%2Fb@db/mice?sslmode=require", tmp_path)

    assert (database["NAME"], database["PASSWORD"]) == ("mice", "a/b")
    assert database["OPTIONS"]["sslmode"] == "require"
    assert database["OPTIONS"]["pool"]


@on_linux
@on_postgresql
def test_a_connection_to_postgresql_will_give_up_on_a_silent_network(db):
    with socket.socket(fileno=os.dup(connection.connection.fileno())) as line:
        if line.family == socket.AF_UNIX:
            pytest.skip("There is no network between them.")
        assert line.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
        assert line.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE) == 10
        assert line.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) == 20_000


@pytest.mark.parametrize(
    "url",
    ["mice", "mysql://db/mice", "postgres://db", "postgres://me:hush/hush@db/mice", "sqlite://"],
)
def test_a_bad_database_url_is_refused_without_repeating_it(url, tmp_path):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must look like") as refusal:
        environment.database(url, tmp_path)
    assert "hush" not in str(refusal.value)


def test_the_data_folder_is_made(tmp_path, monkeypatch):
    monkeypatch.setenv("WAINSCOT_DATA_DIR", str(tmp_path / "a" / "b"))

    assert environment.data_folder().is_dir()


def test_a_data_folder_that_cannot_be_made_names_the_setting(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WAINSCOT_DATA_DIR", str(tmp_path / "file" / "data"))

    with pytest.raises(ImproperlyConfigured, match="Set WAINSCOT_DATA_DIR"):
        environment.data_folder()


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    key = environment.secret_key(tmp_path)

    assert len(key) >= 50
    assert environment.secret_key(tmp_path) == key
    assert os.name == "nt" or (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_a_given_secret_key_is_not_stored(tmp_path, monkeypatch):
    monkeypatch.setenv("WAINSCOT_SECRET_KEY", "given")

    assert environment.secret_key(tmp_path) == "given"
    assert not (tmp_path / "secret-key").exists()
