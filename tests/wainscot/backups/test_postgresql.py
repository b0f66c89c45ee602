"""Runs the steps that docs/backups.md gives, on databases with made-up names."""

import os
import secrets
import shutil
import subprocess

import psycopg
import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from tests.cast import Table
from tests.wainscot.backups.host import refusal
from tests.wainscot.backups.steps import DOCKER, steps_under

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
        steps = steps.replace(" -U wainscot", "").replace("/data/", "data/")
        return subprocess.run(
            ["bash", "-c", DOCKER + steps.replace("wainscot", self.name)],
            cwd=self.folder,
            env=os.environ | {f"PG{key.upper()}": value for key, value in self.login.items()},
            timeout=60,
        ).returncode


@pytest.fixture
def cluster(transactional_db, tmp_path):
    if not (shutil.which("pg_dump") and shutil.which("bash")):
        pytest.skip("Needs bash and PostgreSQL's client programs")
    Table()
    cluster = Cluster(tmp_path)
    # A database in use cannot be copied.
    connection.close()
    connection.close_pool()
    tests = connection.settings_dict["NAME"]
    cluster.sql("postgres", f'CREATE DATABASE {cluster.name} TEMPLATE "{tests}"')
    yield cluster
    for name in cluster.databases():
        cluster.sql("postgres", f"DROP DATABASE {name}")


@pytest.mark.parametrize("heading", ["Without Docker", "With Docker Compose"])
def test_the_steps_restore_a_dump_and_keep_what_it_replaces(cluster, heading):
    back_up, restore, *_ = steps_under(heading)
    assert cluster.follow(back_up) == 0
    cluster.sql(cluster.name, "UPDATE campaigns_campaign SET name = 'Later'")
    cluster.sql(cluster.name, "CREATE TABLE upgrade (id bigint REFERENCES campaigns_campaign)")
    assert cluster.follow(back_up) != 0, "It must not overwrite the first dump."
    (dump,) = cluster.folder.iterdir()
    whole = dump.read_bytes()

    dump.write_bytes(whole[: len(whole) // 2])
    assert cluster.follow(restore) != 0
    assert cluster.sql(cluster.name, "SELECT name FROM campaigns_campaign") == ["Later"]

    dump.write_bytes(whole)
    assert cluster.follow(restore) == 0
    assert cluster.campaigns() == [["The Hollow Oak"], ["Later"]]
    assert dump.stat().st_mode & 0o777 == 0o600


def test_the_steps_carry_the_key_out_of_one_container_and_into_another(cluster):
    _, _, copy_out, copy_in, _ = steps_under("With Docker Compose")
    key = cluster.folder / "data" / "secret-key"
    key.parent.mkdir()
    key.write_text("the old machine's")

    assert cluster.follow(copy_out) == 0
    key.write_text("the new machine's")
    assert cluster.follow(copy_in) == 0

    assert key.read_text() == "the old machine's"


@pytest.mark.parametrize(("name", "tool"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_our_commands_say_what_to_use_instead(name, tool):
    assert tool in refusal(name)


def test_a_database_from_a_newer_version_is_refused(db):
    MigrationRecorder(connection).record_applied("sheets", "0099_wings")

    assert "is from a newer version of Wainscot" in refusal("migrate", "--skip-checks")
