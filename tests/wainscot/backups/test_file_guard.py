"""A server confirms only what is in the database's file, and leaves that file whole."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from django.db import OperationalError, close_old_connections, connection

from campaigns.transactions import writing
from tests.support.backups.host import campaigns, names, play, sql
from tests.support.processes import on_linux
from tests.support.reading import words
from tests.support.waiting import until
from wainscot.database import outages
from wainscot.serving import housekeeping

pytestmark = on_linux


@pytest.fixture
def data_folder():
    """Outside pytest's own folders, which no other user may enter."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


def request(name):
    """As Django frames one."""
    close_old_connections()
    try:
        with writing():
            play(name)
    finally:
        close_old_connections()


def in_a_new_thread(work, *arguments):
    def then_close():
        try:
            work(*arguments)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(then_close).result()


def delete(host, older):
    host.database.unlink()


def delete_the_log(host, older):
    (host.folder / "wainscot.sqlite3-wal").unlink()


def move(host, older):
    host.database.rename(host.folder / "moved")


def replace(host, older):
    older.replace(host.database)


def overwrite(host, older):
    shutil.copyfile(older, host.database)


@pytest.fixture
def older(host, tmp_path):
    """A plain copy, from before the server started."""
    return tmp_path / shutil.copy(host.database, tmp_path)


@pytest.mark.parametrize("harm", [delete, delete_the_log, move, replace, overwrite])
def test_nothing_is_confirmed_once_the_file_is_not_the_one_at_its_path(host, older, harm):
    with housekeeping.around_serving():
        request("Played")

        with pytest.raises(OperationalError) as in_the_midst, writing():  # noqa: PT012
            play("Lost")
            harm(host, older)
        with pytest.raises(OperationalError):
            request("Lost")
        with pytest.raises(OperationalError):
            in_a_new_thread(request, "Lost")

    assert outages.cause_of(in_the_midst.value) is outages.DISPLACED
    if harm in (replace, overwrite):
        assert names(host.database) == ["The Hollow Oak"]
        assert sql(host.database, "PRAGMA integrity_check") == ["ok"]
    if harm is not overwrite:
        assert names(*host.backups("after-play-*")) == ["Played"]


def test_a_deleted_database_is_backed_up_without_waiting_for_a_stop(host, caplog):
    with patch.object(housekeeping, "CHECK_SECONDS", 0.01), housekeeping.around_serving():
        request("Played")
        host.database.unlink()

        until(lambda: host.backups("after-play-*"))

    assert names(*host.backups("after-play-*")) == ["Played"]
    assert "moved, deleted or replaced" in caplog.text
    assert not host.database.exists()


def test_a_folder_that_is_moved_away_leaves_room_to_move_it_back(host):
    looks = patch.object(housekeeping, "_folder_was_moved", wraps=housekeeping._folder_was_moved)
    with (
        TemporaryDirectory() as elsewhere,
        patch.object(housekeeping, "CHECK_SECONDS", 0.01),
        looks as looked,
        housekeeping.around_serving(),
    ):
        moved = host.folder.rename(Path(elsewhere) / "moved")
        looked.reset_mock()
        until(lambda: looked.call_count > 6)
        assert not host.folder.exists()

        moved.rename(host.folder)
        request("Played")

    assert names(host.database) == ["Played"]


def test_a_folder_that_is_moved_away_and_then_deleted_gets_a_backup(host):
    with patch.object(housekeeping, "CHECK_SECONDS", 0.01), housekeeping.around_serving():
        request("Played")
        shutil.rmtree(host.folder.rename(f"{host.folder}-in-the-bin"))

        until(lambda: host.backups("after-play-*"))

    assert names(*host.backups("after-play-*")) == ["Played"]


def test_a_player_is_told_and_play_goes_on_when_the_file_is_moved_back(host):
    table = host.table
    table.gm.client.raise_request_exception = False
    with housekeeping.around_serving():
        moved = host.database.rename(host.folder / "moved")

        reply = Context().run(table.gm.post, "rename-campaign", table.slug, name="Lost")
        assert words(reply).startswith("Not saved: the server’s database has been moved")

        moved.rename(host.database)
        request("Played")

    assert names(host.database) == ["Played"]


def test_after_a_stop_it_is_one_file_though_other_threads_had_it_open(host, tmp_path):
    with ThreadPoolExecutor(1) as thread:
        with housekeeping.around_serving():
            thread.submit(request, "Played").result()

        assert [path.name for path in host.folder.glob("*.sqlite3*")] == ["wainscot.sqlite3"]
    assert names(shutil.copy(host.database, tmp_path)) == ["Played"]


def test_a_stop_during_the_upgrade_leaves_one_file_too(host):
    def interrupted():
        play("Half way")
        raise KeyboardInterrupt

    with (
        patch.object(housekeeping, "migrate", interrupted),
        pytest.raises(KeyboardInterrupt),
        housekeeping.around_serving(),
    ):
        pass

    assert [path.name for path in host.folder.glob("*.sqlite3*")] == ["wainscot.sqlite3"]


def test_a_run_with_no_play_makes_no_more_backups(host):
    for _ in range(3):
        with housekeeping.around_serving():
            assert campaigns() == ["The Hollow Oak"]

    assert len(host.backups()) == 1


@contextmanager
def bound_by_modes(host):
    """Root may write anything, so it is another user for a while."""
    if os.getuid() != 0:
        yield
        return
    # That user may be unable to read the code, so load it all first.
    with housekeeping.around_serving():
        request("Earlier")
    for path in (host.folder, *host.folder.rglob("*")):
        os.chown(path, 4321, 4321)
    os.setresuid(4321, 4321, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


def test_a_database_that_was_read_only_takes_the_next_write_once_it_is_not(host):
    with bound_by_modes(host):
        host.database.chmod(0o400)
        with housekeeping.around_serving(), ThreadPoolExecutor(1) as other:
            other.submit(lambda: (campaigns(), close_old_connections())).result()
            with pytest.raises(OperationalError) as raised:
                request("Too soon")
            assert outages.cause_of(raised.value) is outages.READ_ONLY

            host.database.chmod(0o600)

            request("Played")
            other.submit(request, "Played on").result()

    assert names(host.database) == ["Played on"]
