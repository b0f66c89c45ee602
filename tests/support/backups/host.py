"""A host's data folder with a database of its own, and commands run on it."""

import sqlite3
import subprocess
import sys
from contextlib import closing, nullcontext
from io import FileIO, StringIO

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.commands.migrate import Command as PlainMigrate
from django.db import connection
from django.db.models import F

from campaigns.models import Campaign
from tests.support.server import CHECKOUT, host_environment
from wainscot.database.sqlite3.scratch import connected_to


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


def migrate_plainly(*target):
    call_command(PlainMigrate(), *target, verbosity=0)


def make_older(database=None):
    """As it was before there was a journal."""
    with connected_to(database) if database else nullcontext():
        migrate_plainly("journal", "zero")


def break_upgrade(database):
    """A migration is due, and the table that it alters is gone."""
    with connected_to(database):
        migrate_plainly("hoards", "0001")
    sql(database, "DROP TABLE hoards_find")


def campaigns():
    return list(Campaign.objects.order_by("pk").values_list("name", flat=True))


def play(name):
    Campaign.objects.update(name=name, version=F("version") + 1)


def everything():
    """Every row, as Django reads it, less the stamps of cached HTML, which a restore renews."""
    models = apps.get_models(include_auto_created=True)
    rows = {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in models}
    for campaign in rows["campaigns.Campaign"]:
        del campaign["stamps"]
    return rows


def lose_database(host):
    connection.close()
    if connection.vendor == "sqlite":
        host.database.unlink()
    else:
        connection.cursor().execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")


def killed(host, where, *arguments, after=0):
    """Run a command that gets SIGKILL as it makes a call, once so many others have returned."""
    connection.close()
    result = subprocess.run(
        [
            sys.executable,
            "-m",
            "tests.support.backups.killing",
            *map(str, [where, after, *arguments]),
        ],
        cwd=CHECKOUT,
        env=host_environment(host.folder, WAINSCOT_SECRET_KEY=""),
        capture_output=True,
        timeout=120,
    )
    assert result.returncode == -9, result.stderr


def at_a_terminal(host, typed, *arguments):
    """What the real command shows there."""
    ours, theirs = pytest.importorskip("pty").openpty()
    connection.close()
    with FileIO(ours, "r+") as person, FileIO(theirs, "r+") as terminal:
        person.write(typed.encode())
        subprocess.run(
            [sys.executable, "-m", "wainscot", *map(str, arguments)],
            cwd=CHECKOUT,
            env=host_environment(host.folder, WAINSCOT_SECRET_KEY=""),
            stdin=terminal,
            stdout=terminal,
            check=True,
            timeout=120,
        )
        return person.read(4096).decode()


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
