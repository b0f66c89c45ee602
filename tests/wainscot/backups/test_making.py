import os
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.support.backups.host import command, names, refusal, rename, scribble_on, sql


def test_with_no_file_it_goes_in_the_data_folder_as_one_file(host):
    printed = command("backup")

    (made,) = host.backups()
    assert f"Backed up to {made}\n" in printed
    assert names(made) == ["The Hollow Oak"]
    assert sql(made, "PRAGMA journal_mode") == ["delete"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_its_owner_can_read_it(host, tmp_path):
    command("backup", tmp_path / "mice.db")

    assert (tmp_path / "mice.db").stat().st_mode & 0o777 == 0o600


def test_a_folder_gets_a_new_name_each_time(host, tmp_path):
    stick = tmp_path / "Żaneta's stick #1?"
    stick.mkdir()
    for _ in range(3):
        command("backup", stick)

    assert [names(made) for made in stick.iterdir()] == [["The Hollow Oak"]] * 3


def test_it_holds_what_is_still_in_the_write_ahead_log(host):
    with closing(sqlite3.connect(host.database, isolation_level=None)) as server:
        server.execute("UPDATE campaigns_campaign SET name = 'Just now'")
        assert b"Just now" not in host.database.read_bytes()
        command("backup")

    assert names(*host.backups()) == ["Just now"]


def test_a_backup_taken_during_writes_is_whole(host):
    """Each write adds a long row and raises the version, so in a whole copy the two agree."""
    sql(host.database, "CREATE TABLE ballast (weight)")
    sql(host.database, "UPDATE campaigns_campaign SET version = 0")
    written, enough = threading.Semaphore(0), threading.Event()

    def write():
        with closing(sqlite3.connect(host.database)) as line:
            while not enough.wait(0.001):
                line.execute("INSERT INTO ballast VALUES (randomblob(5000))")
                line.execute("UPDATE campaigns_campaign SET version = version + 1")
                line.commit()
                written.release()

    writer = threading.Thread(target=write)
    writer.start()
    try:
        for _ in range(8):
            assert all(written.acquire(timeout=20) for _ in range(20))
            command("backup")
    finally:
        enough.set()
        writer.join()

    assert len(host.backups()) == 8
    for number, made in enumerate(host.backups(), start=1):
        assert sql(made, "PRAGMA integrity_check") == ["ok"]
        (version,) = sql(made, "SELECT version FROM campaigns_campaign")
        assert sql(made, "SELECT count(*) FROM ballast") == [version]
        assert version >= number * 20


def test_it_neither_waits_for_nor_holds_a_write_that_is_half_done(host):
    with closing(sqlite3.connect(host.database)) as server:
        server.execute("UPDATE campaigns_campaign SET name = 'Not yet'")
        command("backup")

    assert names(*host.backups()) == ["The Hollow Oak"]


def test_it_never_overwrites(host, tmp_path):
    command("backup", tmp_path / "mice.db")
    rename(host.database, "Later")

    for taken in (tmp_path / "mice.db", host.database):
        assert refusal("backup", taken) == f"No backup was made: {taken} exists already."
    assert names(tmp_path / "mice.db") == ["The Hollow Oak"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "mice.db"]


def test_a_missing_folder_is_named(host, tmp_path):
    assert f"no folder {tmp_path / 'stick'}." in refusal("backup", tmp_path / "stick" / "mice.db")


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (scribble_on, "is corrupt"),
        (lambda path: path.write_bytes(b""), "is not a Wainscot database"),
        (lambda path: path.write_bytes(b"squeak" * 100), "not a database"),
        (lambda path: path.unlink(), "nothing to back up"),
    ],
)
def test_a_bad_database_leaves_nothing_that_looks_like_a_backup(host, harm, cause):
    harm(host.database)

    assert cause in refusal("backup")
    assert host.backups() == []


def test_a_key_from_the_environment_is_not_written_down(host, settings, monkeypatch):
    monkeypatch.setenv("WAINSCOT_SECRET_KEY", settings.SECRET_KEY)

    assert "Keep WAINSCOT_SECRET_KEY too" in command("backup")
    assert settings.SECRET_KEY.encode() not in host.backups()[0].read_bytes()
