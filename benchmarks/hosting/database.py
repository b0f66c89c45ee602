"""A throwaway database. Without a PostgreSQL server's URL, it is SQLite in the data folder."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlencode, urlsplit

import psycopg

from benchmarks.failure import Failure


@contextmanager
def throwaway_database(postgres: str) -> Iterator[str]:
    """Make a database for the block, and yield its DATABASE_URL."""
    if not postgres:
        yield ""
        return
    name = f"wainscot_benchmark_{secrets.token_hex(6)}"
    with _connect(postgres) as server:
        server.execute(f"CREATE DATABASE {name}")
    try:
        yield url_of(name, postgres)
    finally:
        with _connect(postgres) as server:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def url_of(database: str, postgres: str) -> str:
    """Another database on the same server. A URL can name one in its path or in its query."""
    parts = urlsplit(postgres)
    query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] != "dbname"])
    return f"postgres://{parts.netloc}/{database}?{query}".removesuffix("?")


def describe_database(postgres: str) -> str:
    if not postgres:
        return f"SQLite {sqlite3.sqlite_version}"
    with _connect(postgres) as server:
        [(fsync,)] = server.execute("SHOW fsync").fetchall()
        major, minor = divmod(server.info.server_version, 10_000)
        return f"PostgreSQL {major}.{minor} with fsync {fsync}"


@contextmanager
def _connect(postgres: str) -> Iterator[psycopg.Connection[tuple[str, ...]]]:
    try:
        # Whichever database the URL names is left alone.
        with psycopg.connect(postgres, dbname="postgres", autocommit=True) as server:
            yield server
    except psycopg.Error as error:
        raise Failure(f"The server given by --postgres cannot be used: {error}") from error
