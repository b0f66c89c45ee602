"""An upgrade is backed up first, and happens whole or not at all."""

from unittest.mock import patch

import pytest
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.recorder import MigrationRecorder

from tests.support.backups.host import (
    add_migration,
    break_upgrade,
    campaigns,
    command,
    has_journal,
    killed,
    make_older,
    migrate_plainly,
    names,
    play,
    refusal,
    sql,
)
from tests.support.processes import on_linux
from wainscot.database import counters
from wainscot.serving import housekeeping

RECORD = "django.db.migrations.recorder.MigrationRecorder.record_applied"


def shape():
    return connection.introspection.table_names(), set(
        MigrationRecorder(connection).applied_migrations()
    )


@pytest.mark.parametrize("name", ["migrate", "links"])
def test_an_upgrade_is_backed_up_first(any_host, name):
    make_older()

    command(name)

    (made,) = any_host.backups("before-upgrade-*")
    assert (names(made), has_journal(made)) == (["The Hollow Oak"], False)
    assert "journal_page" in connection.introspection.table_names()


def test_that_backup_restores(any_host):
    migrate_plainly("hoards", "0001")
    command("migrate")
    whole = shape()
    play("Later")

    command("restore", *any_host.backups("before-upgrade-*"))

    assert (campaigns(), shape()) == (["The Hollow Oak"], whole)


def test_so_is_a_migration_backwards(host):
    printed = command("migrate", "journal", "zero")

    (made,) = host.backups()
    assert f"Its backup is {made}" in printed
    assert (has_journal(made), has_journal(host.database)) == (True, False)


def test_there_is_none_when_nothing_is_at_stake(host):
    command("migrate")
    make_older()
    command("migrate", "--plan")
    connection.close()
    host.database.unlink()
    command("migrate")

    assert host.backups() == []


def test_without_a_backup_there_is_no_upgrade(any_host):
    make_older()
    before = shape()
    any_host.shelf.write_text("in the way")

    assert "the database is not upgraded" in refusal("migrate")
    assert shape() == before


def test_the_last_five_from_before_upgrades_are_kept(host):
    for name in "ABCDEF":
        make_older()
        play(name)
        command("migrate")

    assert [names(made) for made in host.backups()] == [[name] for name in "BCDEF"]


def test_a_broken_database_is_not_backed_up_over_good_ones(host):
    make_older()
    command("migrate")
    good = host.backups()
    connection.close()
    break_upgrade(host.database)

    for _ in range(2):
        assert "`wainscot restore` lists the backups" in refusal("links")

    assert host.backups() == good


def test_a_failure_in_a_later_migration_takes_back_the_earlier_ones(any_host):
    make_older()
    migrate_plainly("hoards", "0001")
    before = shape()

    with patch(RECORD, side_effect=[None, DatabaseError]), pytest.raises(DatabaseError):
        command("migrate")

    assert shape() == before


@on_linux
def test_a_kill_between_a_schema_and_its_record_changes_nothing(any_host):
    make_older()
    migrate_plainly("hoards", "0001")
    before = shape()

    killed(any_host, RECORD, "migrate", after=1)

    assert shape() == before
    assert "The Hollow Oak" in command("links")
    assert len(any_host.backups()) == 1


def test_tables_that_were_made_but_never_recorded_are_taken_up(any_host):
    whole = shape()
    migrate_plainly("calls", "0001")
    MigrationRecorder(connection).record_unapplied("calls", "0001_initial")

    assert "The Hollow Oak" in command("links")
    assert shape() == whole


def test_an_upgrade_gives_no_deleted_rows_id_again(host):
    migrate_plainly("hoards", "0001")
    counters.raise_to(connection, {"hoards_find": 70})

    command("migrate")

    assert sql(host.database, "SELECT seq FROM sqlite_sequence WHERE name = 'hoards_find'") == [70]


def test_a_database_from_a_newer_version_is_refused_but_can_be_backed_up(host):
    add_migration(host.database, "sheets", "0099_wings")

    with pytest.raises(CommandError, match=r"newer version.*sheets\.0099_wings\. Upgrade Wainscot"):
        housekeeping.migrate()
    assert "Backed up" in command("backup")
