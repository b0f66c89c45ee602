import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from django.core.management import CommandError

from tests.support.backups.host import (
    add_migration,
    break_upgrade,
    command,
    has_journal,
    make_older,
    names,
    refusal,
    rename,
    scribble_on,
    sql,
)
from tests.support.server import run_wainscot


@pytest.fixture
def backup(host, tmp_path):
    """Of The Hollow Oak, which has since been renamed Later."""
    command("backup", tmp_path / "mice.db")
    rename(host.database, "Later")
    return tmp_path / "mice.db"


def crash_after_renaming(host, name):
    """Leave the files as a killed server does, with the last change only in the log."""
    with closing(sqlite3.connect(host.database, isolation_level=None)) as server:
        server.execute("UPDATE campaigns_campaign SET name = ?", [name])
        left = {path: path.read_bytes() for path in host.folder.glob("wainscot.sqlite3*")}
    for path, content in left.items():
        path.write_bytes(content)


def cut(length):
    return lambda path: path.write_bytes(path.read_bytes()[:length])


def test_with_no_file_it_lists_names_that_it_will_take(host):
    assert "There are no backups" in command("restore")
    command("backup")
    rename(host.database, "Later")

    name = command("restore").splitlines()[1].split()[-1]
    command("restore", name)

    assert names(host.database) == ["The Hollow Oak"]
    assert sql(host.database, "PRAGMA table_info(wainscot_backup)") == []


def test_a_restore_can_be_taken_back_key_and_all(host, backup, settings):
    host.key.write_text("a later key")
    crash_after_renaming(host, "Last words")
    untouched = backup.read_bytes()

    printed = command("restore", backup)

    assert [path.name for path in host.folder.glob("*.sqlite3*")] == ["wainscot.sqlite3"]
    assert (names(host.database), host.key.read_text()) == (["The Hollow Oak"], settings.SECRET_KEY)
    assert backup.read_bytes() == untouched
    (kept,) = host.backups("before-restore-*/wainscot.sqlite3")
    assert f"kept as {kept}" in printed
    assert str(kept.relative_to(host.shelf)) in command("restore")

    command("restore", kept)

    assert (names(host.database), host.key.read_text()) == (["Last words"], "a later key")


def test_a_corrupt_database_is_kept_byte_for_byte_with_its_log(host, backup):
    crash_after_renaming(host, "Last words")
    host.database.write_bytes(b"squeak" * 1000)
    log = (host.folder / "wainscot.sqlite3-wal").read_bytes()

    command("restore", backup)

    (kept,) = host.backups()
    assert (kept / "wainscot.sqlite3").read_bytes() == b"squeak" * 1000
    assert (kept / "wainscot.sqlite3-wal").read_bytes() == log
    assert names(host.database) == ["The Hollow Oak"]


def test_if_no_copy_can_be_kept_nothing_is_restored(host, backup):
    host.shelf.write_text("in the way")
    before = host.contents()

    assert "Nothing was restored" in refusal("restore", backup)
    assert host.contents() == before


def test_an_older_backup_is_brought_up_to_date(host, backup):
    make_older(backup)

    command("restore", backup)

    assert (names(host.database), has_journal(host.database)) == (["The Hollow Oak"], True)
    assert not has_journal(backup)


def test_it_is_the_way_back_from_a_newer_version(host, backup):
    add_migration(host.database, "sheets", "0099_wings")

    command("restore", backup)

    assert "The Hollow Oak" in command("links")


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.unlink(), "does not exist."),
        (lambda path: (path.unlink(), path.mkdir()), "is not a file."),
        (cut(0), "is empty."),
        (lambda path: path.write_text("Dear diary"), "is not a SQLite database."),
        (lambda path: path.write_text('{"name": "Oak"}'), "is not a SQLite database. For an exp"),
        (cut(20), "is cut off."),
        (cut(8192), "is cut off: it has 8,192 of its"),
        (cut(-1), "is cut off"),
        (scribble_on, "is corrupt"),
        (lambda path: sql(path, "UPDATE django_migrations SET applied = x'f3'"), "cannot be"),
        (lambda path: (path.unlink(), sql(path, "CREATE TABLE cheese (kind)")), "is not a Wains"),
        (lambda path: sql(path, "UPDATE django_migrations SET app = 'shop'"), "is not a Wainscot"),
        (lambda path: add_migration(path, "sheets", "0099_wings"), "is from a newer version"),
        (lambda path: add_migration(path, "new_game", "0001_initial"), "is from a newer version"),
        (lambda path: path.write_bytes(b"PGDMP" + bytes(200)), "was made by pg_dump."),
        (break_upgrade, "cannot be brought up to date"),
        (
            lambda path: sql(path, "DELETE FROM django_migrations WHERE app = 'sheets'"),
            "cannot be brought up to date",
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_changes(host, backup, harm, cause):
    harm(backup)
    before = host.contents()

    assert refusal("restore", backup).startswith(f"Nothing was restored: {backup} {cause}")
    assert host.contents() == before


def test_no_damage_gives_a_traceback(host, backup):
    whole, luck, refused = backup.read_bytes(), Random(1), 0
    for _ in range(30):
        # Near one end of a page or the other, since most are empty in the middle.
        at = luck.randrange(4096, len(whole), 4096) + luck.randrange(-200, 20)
        backup.write_bytes(whole[:at] + luck.randbytes(40) + whole[at + 40 :])
        try:
            command("restore", backup)
        except CommandError:
            refused += 1
        assert sql(host.database, "PRAGMA integrity_check") == ["ok"]

    assert refused


def test_a_file_with_no_key_leaves_ours_and_says_what_to_do(host, tmp_path):
    bare = shutil.copy(host.database, tmp_path)
    host.key.write_text("ours")

    assert "`wainscot links` lets each GM back in" in command("restore", bare)
    assert host.key.read_text() == "ours"


def test_it_warns_when_the_environment_has_another_key(host, backup, settings, monkeypatch):
    settings.SECRET_KEY = "another"
    monkeypatch.setenv("WAINSCOT_SECRET_KEY", "another")

    assert "browsers will lose their seats" in command("restore", backup)


def test_a_log_beside_it_does_not_excuse_a_cut_off_backup(host, backup):
    backup.write_bytes(backup.read_bytes()[:-20])
    backup.with_name(f"{backup.name}-wal").touch()
    with pytest.raises(CommandError, match="is cut off"):
        command("restore", backup)


def test_a_missing_folder_is_not_taken_for_the_name_of_a_backup(host, tmp_path):
    with pytest.raises(CommandError, match="There is no folder"):
        command("backup", tmp_path / "stick")
    assert not (tmp_path / "stick").exists()


def test_a_database_that_is_open_is_not_replaced_though_no_lock_file_says_so(host, backup):
    with closing(sqlite3.connect(host.database)) as server:
        server.execute("SELECT * FROM campaigns_campaign").fetchall()

        assert "open. Stop it, then restore." in run_wainscot(host.folder, "restore", backup).stderr

    assert (names(host.database), host.backups()) == (["Later"], [])


def test_a_backup_copied_over_a_killed_servers_database_is_not_undone_by_its_log(host, backup):
    crash_after_renaming(host, "Last words")
    shutil.copy(backup, host.database)

    result = run_wainscot(host.folder, "links")

    assert "The Hollow Oak" in result.stdout
    assert "has been replaced" in result.stderr
    assert b"Last words" in (host.folder / "wainscot.sqlite3-wal.old").read_bytes()


def test_a_copy_of_a_data_folder_is_restored_by_its_own_name(host, tmp_path):
    copy = shutil.copytree(host.folder, tmp_path / "last week")
    rename(host.database, "Renamed")

    command("restore", copy)

    assert names(host.database) == ["The Hollow Oak"]
