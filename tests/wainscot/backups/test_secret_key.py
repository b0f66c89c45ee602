"""A missing key is not replaced in silence."""

import pytest

from tests.support.backups.host import command
from wainscot import environment
from wainscot.backups.secret_key import read_key


@pytest.mark.parametrize("lose", [lambda key: key.unlink(), lambda key: key.write_text("")])
def test_it_is_put_back_from_the_newest_backup(any_host, settings, capsys, lose):
    command("backup")
    (any_host.shelf / "notes.txt").write_text("not a backup")
    lose(any_host.key)

    assert environment.secret_key(any_host.folder) == settings.SECRET_KEY

    assert any_host.key.read_text() == settings.SECRET_KEY
    assert f"put back from {any_host.backups('manual-*')[0]}" in capsys.readouterr().err


def test_it_is_read_whatever_the_backup_is_called(host, settings):
    command("backup", backup := host.folder / "Żaneta #1 100%25.sqlite3")

    assert read_key(backup) == settings.SECRET_KEY


def test_with_no_backup_the_host_is_told_what_to_do(host, settings, capsys):
    host.key.unlink()

    assert environment.secret_key(host.folder) != settings.SECRET_KEY
    assert "put the old file in its place" in capsys.readouterr().err


def test_a_first_run_says_nothing(tmp_path, capsys):
    assert environment.secret_key(tmp_path)
    assert capsys.readouterr().err == ""
