"""The backups that nobody asks for: before an upgrade, and daily."""

from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest
from django.core.management import CommandError
from django.db import DatabaseError, connection

from campaigns.models import Campaign
from tests.wainscot.backups.host import (
    add_migration,
    command,
    has_journal,
    make_older,
    names,
    refusal,
    rename,
    scribble_on,
    sql,
)
from wainscot.serving import daily_round, housekeeping

NOON = datetime(2040, 3, 1, 12, tzinfo=UTC)


def serve(*, day=0, hours=1):
    """The daily rounds of a server that starts at noon on that day."""
    start = NOON + timedelta(days=day)
    with patch("django.utils.timezone.now", return_value=start) as now:

        def sleep(seconds):
            now.return_value += timedelta(seconds=seconds)
            if now.return_value >= start + timedelta(hours=hours):
                raise KeyboardInterrupt

        with patch.object(daily_round, "time", sleep=sleep), pytest.raises(KeyboardInterrupt):
            daily_round.repeat(daily_round.make())


def days(host):
    return [path.name[11:16] for path in host.backups("daily-*[0-9].sqlite3")]


@pytest.mark.parametrize("name", ["migrate", "links"])
def test_an_upgrade_is_backed_up_first(host, name):
    make_older(host.database)

    command(name)

    (made,) = host.backups("before-upgrade-*")
    assert (names(made), has_journal(made)) == (["The Hollow Oak"], False)
    assert has_journal(host.database)


def test_so_is_a_migration_backwards(host):
    printed = command("migrate", "journal", "zero")

    (made,) = host.backups()
    assert f"Its backup is {made}" in printed
    assert (has_journal(made), has_journal(host.database)) == (True, False)


def test_there_is_none_when_nothing_is_at_stake(host):
    command("migrate")
    make_older(host.database)
    command("migrate", "--plan")
    connection.close()
    host.database.unlink()
    command("migrate")

    assert host.backups() == []


def test_without_a_backup_there_is_no_upgrade(host):
    make_older(host.database)
    host.shelf.write_text("in the way")

    assert "the database is not upgraded" in refusal("migrate")
    assert not has_journal(host.database)


def test_the_last_five_from_before_upgrades_are_kept(host):
    for name in "ABCDEF":
        make_older(host.database)
        rename(host.database, name)
        command("migrate")

    assert [names(made) for made in host.backups()] == [[name] for name in "BCDEF"]


def test_an_upgrade_that_keeps_failing_is_backed_up_once(host):
    sql(host.database, "DELETE FROM django_migrations WHERE app = 'journal'")
    for _ in range(3):
        with pytest.raises(DatabaseError):
            command("migrate")

    assert len(host.backups()) == 1


def test_a_database_from_a_newer_version_is_refused_but_can_be_backed_up(host):
    add_migration(host.database, "sheets", "0099_wings")

    with pytest.raises(CommandError, match=r"newer version.*sheets\.0099_wings\. Upgrade Wainscot"):
        housekeeping.prepare()
    assert "Backed up" in command("backup")


def test_a_server_left_running_backs_up_once_a_day(host):
    serve(hours=48)

    assert days(host) == ["03-01", "03-02", "03-03"]


def test_one_that_runs_an_evening_a_week_backs_up_each_week_but_not_at_each_restart(host):
    for day in (0, 0, 0, 7, 7):
        serve(day=day)

    assert days(host) == ["03-01", "03-08"]


def test_the_last_fourteen_daily_ones_are_kept_and_every_other_file(host):
    command("backup")
    serve()
    others = [*host.backups("manual-*"), host.shelf / "daily-2040-03-01-120000 keep.sqlite3"]
    host.backups("daily-*")[0].rename(others[1])
    (host.shelf / ".partial-killed").mkdir()

    for day in range(16):
        serve(day=day)

    assert days(host) == [f"03-{day:02}" for day in range(3, 17)]
    assert sorted(set(host.backups()) - set(host.backups("daily-*0.sqlite3"))) == sorted(others)

    serve(day=-1)

    assert days(host)[:2] == ["02-29", "03-04"]


def test_a_server_with_no_campaigns_makes_none(host):
    Campaign.objects.all().delete()

    serve()

    assert host.backups() == []


def test_the_backup_comes_before_the_purge(host):
    Campaign.objects.update(deleted_at=NOON - timedelta(days=31))

    serve()

    assert (names(*host.backups()), names(host.database)) == (["The Hollow Oak"], [])


def test_a_failure_is_logged_and_tried_again_and_holds_up_the_purge(host, caplog):
    Campaign.objects.update(deleted_at=NOON - timedelta(days=31))
    host.shelf.write_text("in the way")

    serve(hours=2)

    assert caplog.text.count("The daily backup failed") == 2
    assert names(host.database) == ["The Hollow Oak"]


def test_a_corrupt_database_pushes_out_no_good_backup(host, caplog):
    serve()
    scribble_on(host.database)

    serve(day=1)

    assert days(host) == ["03-01"]
    assert "The daily backup failed" in caplog.text
