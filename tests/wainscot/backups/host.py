"""A host's data folder with a SQLite database of its own, and commands run on it."""

import sqlite3
from contextlib import closing
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def sql(database, statement, *values):
    """The first column of what it finds."""
    with closing(sqlite3.connect(database, isolation_level=None)) as line:
        return [row[0] for row in line.execute(statement, values)]


def names(database):
    return sql(database, "SELECT name FROM campaigns_campaign ORDER BY id")


def rename(database, name):
    sql(database, "UPDATE campaigns_campaign SET name = ?", name)


def add_migration(database, app, name):
    sql(database, "INSERT INTO django_migrations VALUES (NULL, ?, ?, '2030-01-01')", app, name)


def make_older(database):
    """As it was before there was a journal."""
    tables = sql(database, "SELECT name FROM sqlite_master WHERE type = 'table'")
    for table in tables:
        if table.startswith("journal_"):
            sql(database, f"DROP TABLE {table}")
    sql(database, "DELETE FROM django_migrations WHERE app = 'journal'")


def has_journal(database):
    return bool(sql(database, "SELECT 1 FROM sqlite_master WHERE name = 'journal_page'"))


def scribble_on(database):
    """Spoil the first page of the campaigns' table."""
    (page,) = sql(database, "SELECT rootpage FROM sqlite_master WHERE name = 'campaigns_campaign'")
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 64)


def command(*arguments):
    printed = StringIO()
    call_command(*map(str, arguments), stdout=printed, stderr=printed)
    return printed.getvalue()


def refusal(*arguments):
    with pytest.raises(CommandError) as raised:
        command(*arguments)
    assert "\n" not in str(raised.value)
    return str(raised.value)


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.database = folder / "wainscot.sqlite3"
        self.key = folder / "secret-key"
        self.shelf = folder / "backups"

    def backups(self, pattern="*"):
        return sorted(self.shelf.glob(pattern))

    def contents(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in files if path.suffix != ".lock"}
