"""The backups that nobody asks for: daily, and after play."""

from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from django.db import connection

from campaigns.models import Campaign
from tests.support.backups.host import campaigns, command, names, play, scribble_on
from wainscot.serving import after_play, daily_jobs

NOON = datetime(2040, 3, 1, 12, tzinfo=UTC)
MINUTE = 60


def on(day, hour=0):
    return patch("django.utils.timezone.now", return_value=NOON + timedelta(days=day, hours=hour))


def serve(*, day=0, hours=1):
    """Run the daily jobs, hour by hour, of a server that starts at noon on that day."""
    jobs = daily_jobs.DailyJobs()
    for hour in range(hours):
        with on(day, hour):
            jobs.check()


def days(host):
    return [path.name[11:16] for path in host.backups("daily-*[0-9].sqlite3")]


def evening(*moments):
    """Each moment is a minute at which the server checks, and what has been played by then."""
    with patch.object(after_play, "time") as time:
        time.monotonic.return_value = 0
        backups = after_play.BackupWhenQuiet()
        for minute, played in moments:
            time.monotonic.return_value = minute * MINUTE
            if played:
                play(played)
            backups.check()


def played(host):
    return [name for path in host.backups("after-play-*") for name in names(path)]


def test_a_server_left_running_backs_up_once_a_day(any_host):
    serve(hours=48)

    assert days(any_host) == ["03-01", "03-02", "03-03"]


def test_one_that_runs_an_evening_a_week_backs_up_each_week_but_not_at_each_restart(host):
    for day in (0, 0, 0, 7, 7):
        serve(day=day)

    assert days(host) == ["03-01", "03-08"]


def test_the_last_fourteen_daily_ones_are_kept_and_every_other_file(host):
    command("backup")
    serve()
    others = [*host.backups("manual-*"), host.shelf / "daily-2040-03-01-120000 keep.sqlite3"]
    host.backups("daily-*")[0].rename(others[1])

    for day in range(16):
        serve(day=day)

    assert days(host) == [f"03-{day:02}" for day in range(3, 17)]
    assert sorted(set(host.backups()) - set(host.backups("daily-*0.sqlite3"))) == sorted(others)


def test_those_made_while_the_clock_was_a_year_ahead_go_before_later_ones(host):
    for day in (*range(365, 379), 0, 1, 2):
        serve(day=day)

    assert [len(host.backups(f"daily-{year}-*")) for year in (2040, 2041)] == [3, 11]


def test_a_server_with_no_campaigns_makes_none(any_host):
    Campaign.objects.all().delete()

    serve()
    assert after_play.back_up()

    assert any_host.backups() == []


def test_the_backup_comes_before_the_purge(any_host):
    serve(day=-1)
    Campaign.objects.update(deleted_at=NOON - timedelta(days=31))

    serve()

    assert (names(any_host.backups()[-1]), campaigns()) == (["The Hollow Oak"], [])


def test_a_failure_is_logged_and_tried_again_and_holds_up_the_purge(any_host, caplog):
    any_host.shelf.write_text("in the way")
    serve(day=-1)
    Campaign.objects.update(deleted_at=NOON - timedelta(days=31))

    serve(hours=2)

    assert caplog.text.count("The daily backup failed") == 3
    assert campaigns() == ["The Hollow Oak"]


def test_a_corrupt_database_pushes_out_no_good_backup(host, caplog):
    serve()
    connection.close()
    scribble_on(host.database)

    serve(day=1)

    assert not after_play.back_up()
    assert len(host.backups()) == 1
    assert "The daily backup failed" in caplog.text


def test_play_is_backed_up_once_when_it_has_gone_quiet(any_host):
    evening((0, "A"), (4, "B"), (8, ""), (9, ""), (30, ""), (31, "C"), (35, ""))

    assert played(any_host) == ["B"]


def test_play_that_never_goes_quiet_is_backed_up_each_hour(host):
    evening(*((minute, f"Minute {minute}") for minute in range(0, 130, 4)))

    assert played(host) == ["Minute 60", "Minute 124"]


def test_what_a_killed_server_had_played_is_backed_up_by_the_next(host):
    serve()
    play("Before the kill")

    evening((0, ""), (5, ""))

    assert played(host) == ["Before the kill"]


def test_a_quiet_backup_that_fails_is_tried_again(host, caplog):
    with patch.object(
        after_play, "back_up_after_play", side_effect=[OSError("Full"), None]
    ) as made:
        evening((0, "A"), (5, ""), (6, ""), (11, ""), (30, ""))

    assert made.call_count == 2
    assert "The backup of the latest play failed. Full" in caplog.text


def test_a_stop_with_nothing_new_makes_no_backup(any_host):
    serve()

    with on(0, 1):
        assert after_play.back_up()

    assert played(any_host) == []


def test_many_stops_push_out_no_daily_backup(host):
    serve()

    for number in range(12):
        play(str(number))
        with on(0, 1 + number):
            after_play.back_up()

    assert (days(host), played(host)) == (["03-01"], [str(number) for number in range(2, 12)])
