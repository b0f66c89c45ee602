"""A killed command leaves no hidden copy of the database for good."""

from tests.support.backups.host import campaigns, command, killed, play
from tests.support.processes import on_linux

pytestmark = on_linux


def hidden(*folders):
    return [path for folder in folders for path in folder.rglob(".*")]


def test_the_next_command_clears_up_after_a_killed_backup(any_host, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    killed(any_host, "wainscot.backups.making.check", "backup", stick)
    assert hidden(stick)

    command("links")

    assert list(stick.iterdir()) == []


def test_a_killed_restore_changes_nothing_and_is_cleared_up(any_host):
    command("backup")
    play("Later")
    killed(any_host, "wainscot.backups.revocations.reapply", "restore", *any_host.backups())
    assert hidden(any_host.folder)

    command("links")

    assert (hidden(any_host.folder), campaigns()) == ([], ["Later"])


def test_a_backup_clears_what_version_1_left_in_its_folder_and_nothing_else(host, tmp_path):
    ours, others = tmp_path / ".partial-k3j2h1g0", tmp_path / ".partial-download"
    for file in (ours / "copy", others / "film"):
        file.parent.mkdir()
        file.touch()

    command("backup", tmp_path)

    assert hidden(tmp_path) == [others]
