"""The folder of backups is the host's too, and may be a link to one that is synced."""

from tests.support.backups.host import command, lose_database, refusal
from tests.support.processes import on_linux


def test_other_files_there_do_not_stop_a_first_start(host):
    lose_database(host)
    host.shelf.mkdir()
    (host.shelf / "desktop.ini").write_text("[.ShellClassInfo]")

    assert "No campaigns yet." in command("links")


def test_only_databases_are_offered_whatever_their_names(host):
    command("backup")
    (made,) = host.backups()
    made.rename(host.shelf / "before the dragon")
    (host.shelf / "oak.json").write_text("{}")
    lose_database(host)

    for said in (command("restore"), refusal("links")):
        assert "before the dragon" in said
        assert "oak.json" not in said


@on_linux
def test_a_link_to_a_drive_that_is_unplugged_is_named(host, tmp_path):
    host.shelf.symlink_to(tmp_path / "stick")

    assert "The link to the backups leads nowhere" in refusal("backup")
