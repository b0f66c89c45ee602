"""What is PostgreSQL's alone. The steps of docs/backups.md run on databases with made-up names."""

import os
import re
import secrets
import shutil
import subprocess

import psycopg
import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from campaigns.transactions import writing
from tests.support.backups.host import (
    campaigns,
    command,
    everything,
    lose_database,
    play,
    refusal,
    sql,
)
from tests.support.backups.steps import steps_under
from tests.support.factories import TableFactory
from tests.support.server import run_wainscot
from wainscot.database import locks

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="PostgreSQL's own steps")


class Cluster:
    """In the steps, `name` takes the place of the database `wainscot`."""

    def __init__(self, folder):
        self.folder, self.name = folder, f"test_steps_{secrets.token_hex(4)}"
        self.login = {
            key.lower(): str(connection.settings_dict[key])
            for key in ("HOST", "PORT", "USER", "PASSWORD")
            if connection.settings_dict[key]
        }

    def sql(self, database, statement):
        with psycopg.connect(dbname=database, autocommit=True, **self.login) as line:
            found = line.execute(statement)
            return [row[0] for row in found] if found.description else []

    def databases(self):
        query = f"SELECT datname FROM pg_database WHERE datname ~ '^{self.name}' ORDER BY 1"
        return self.sql("postgres", query)

    def campaigns(self):
        return [self.sql(name, "SELECT name FROM campaigns_campaign") for name in self.databases()]

    def follow(self, steps):
        return subprocess.run(
            ["bash", "-c", steps.replace("wainscot", self.name)],
            cwd=self.folder,
            env=os.environ | {f"PG{key.upper()}": value for key, value in self.login.items()},
            timeout=60,
        ).returncode


@pytest.fixture
def cluster(transactional_db, tmp_path):
    if not (shutil.which("pg_dump") and shutil.which("bash")):
        pytest.skip("Needs bash and PostgreSQL's client programs")
    TableFactory()
    cluster = Cluster(tmp_path)
    # A database in use cannot be copied.
    connection.close()
    connection.close_pool()
    tests = connection.settings_dict["NAME"]
    cluster.sql("postgres", f'CREATE DATABASE {cluster.name} TEMPLATE "{tests}"')
    yield cluster
    for name in cluster.databases():
        cluster.sql("postgres", f"DROP DATABASE {name}")


def test_the_steps_restore_a_dump_and_keep_what_it_replaces(cluster):
    (restore,) = steps_under("A dump made by `pg_dump`")
    assert cluster.follow("pg_dump --format=custom wainscot > wainscot.dump") == 0
    cluster.sql(cluster.name, "UPDATE campaigns_campaign SET name = 'Later'")
    (dump,) = cluster.folder.iterdir()
    whole = dump.read_bytes()

    dump.write_bytes(whole[: len(whole) // 2])
    assert cluster.follow(restore) != 0
    assert cluster.sql(cluster.name, "SELECT name FROM campaigns_campaign") == ["Later"]

    dump.write_bytes(whole)
    assert cluster.follow(restore) == 0
    assert cluster.campaigns() == [["The Hollow Oak"], ["Later"]]


def test_no_restore_runs_while_any_host_serves(any_host):
    command("backup")

    with locks.ServerLock():
        assert "Stop it, then restore." in refusal("restore", *any_host.backups())


def test_a_restore_that_fails_half_way_changes_nothing(any_host):
    command("backup")
    (backup,) = any_host.backups()
    sql(backup, "UPDATE campaigns_seat SET name = hex(zeroblob(500))")
    play("Later")
    before = everything()

    assert "Nothing was restored: value too long" in refusal("restore", backup)
    assert everything() == before


def test_a_newer_versions_tables_are_set_aside_and_the_hosts_own_left(any_host):
    command("backup")
    play("Later")
    MigrationRecorder(connection).record_applied("wings", "0001_initial")
    cursor = connection.cursor()
    cursor.execute("CREATE TABLE wings_feather (id int); CREATE TABLE cheese (id int)")

    printed = command("restore", *any_host.backups())

    schema = re.search(r"kept in the schema (\w+)", printed)[1]
    tables = connection.introspection.table_names()
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT name FROM {schema}.campaigns_campaign")
        assert (cursor.fetchall(), campaigns()) == ([("Later",)], ["The Hollow Oak"])
        cursor.execute(f"DROP SCHEMA {schema} CASCADE; DROP TABLE cheese")
    assert "wings_feather" not in tables


def test_a_host_who_changes_from_sqlite_is_told_how_to_bring_it_along(any_host):
    command("backup", any_host.database)
    lose_database(any_host)

    result = run_wainscot(any_host.folder, "links")
    assert result.returncode == 0
    assert f"`wainscot restore {any_host.database}`" in result.stderr

    command("restore", any_host.database)
    assert campaigns() == ["The Hollow Oak"]


def test_a_database_from_a_newer_version_is_refused(db):
    MigrationRecorder(connection).record_applied("sheets", "0099_wings")

    assert "is from a newer version of Wainscot" in refusal("migrate", "--skip-checks")


def test_a_session_from_when_the_database_was_read_only_refuses_no_write(any_host):
    connection.cursor().execute("SET default_transaction_read_only = on")

    with writing():
        play("Writable again")

    assert campaigns() == ["Writable again"]


def test_the_file_left_by_sqlite_excuses_only_the_first_empty_database(any_host):
    any_host.database.touch()
    command("backup")
    lose_database(any_host)
    assert "No campaigns yet." in command("links")

    lose_database(any_host)

    said = refusal("links")
    assert "restore manual-" in said
    assert "SQLite" not in said
