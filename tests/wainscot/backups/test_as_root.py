"""What root leaves in another user's data folder is that user's."""

import os
import sys

import pytest
from django.db import connection

from tests.support.backups.host import command
from tests.support.server import run_wainscot

SERVERS_USER = 4321

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or os.geteuid() != 0, reason="Only root can give files away"
)


def roots(host):
    return [path.name for path in host.folder.rglob("*") if path.lstat().st_uid != SERVERS_USER]


def test_a_restore_leaves_nothing_of_roots(any_host, tmp_path):
    command("backup", tmp_path / "mice.db")
    os.chown(any_host.folder, SERVERS_USER, SERVERS_USER)

    command("restore", tmp_path / "mice.db")

    assert [name for name in roots(any_host) if not name.endswith(".lock")] == []


def test_nor_does_another_command_but_other_files_stay_roots(host, tmp_path):
    connection.close()
    os.chown(host.folder, SERVERS_USER, SERVERS_USER)
    (host.folder / "roots-notes").touch()
    (tmp_path / "elsewhere").touch()
    host.shelf.mkdir()
    (host.shelf / "link").symlink_to(tmp_path / "elsewhere")

    assert run_wainscot(host.folder, "backup", WAINSCOT_SECRET_KEY="").returncode == 0

    assert roots(host) == ["roots-notes"]
    assert (tmp_path / "elsewhere").stat().st_uid == 0
