"""Backing up and restoring as a host does it: real processes, each with its own SQLite."""

import time

from tests.server import Server, run_wainscot
from tests.wainscot.backups.host import Host, names
from tests.wainscot.management.commands.test_serve import start_campaign

# With DEBUG on, a server starts without collecting static files.
OWN = {"DATABASE_URL": "", "WAINSCOT_SECRET_KEY": "", "WAINSCOT_DEBUG": "1"}


def test_a_backup_made_while_serving_carries_campaign_and_seat_to_a_new_machine(tmp_path):
    old, new, backup = Host(tmp_path / "old"), Host(tmp_path / "new"), tmp_path / "mice.db"
    with Server(old.folder, **OWN) as server:
        path, browser = start_campaign(server)
        server.request(f"{path}say/", browser, {"text": "Before the backup"})
        assert run_wainscot(old.folder, "backup", backup, **OWN).returncode == 0
        server.request(f"{path}say/", browser, {"text": "After the backup"})

        refused = run_wainscot(old.folder, "restore", backup, **OWN)

        assert refused.returncode == 1
        assert f"running from {old.folder}. Stop it, then restore." in refused.stderr
        assert b"After the backup" in server.request(path, browser).content

    assert "browsers keep their seats" in run_wainscot(new.folder, "restore", backup, **OWN).stdout

    with Server(new.folder, **OWN) as server:
        server.request(f"{path}say/", browser, {"text": "In the new house"})
        page = server.request(path, browser).content.decode()
        said = [text in page for text in ("Before the backup", "After the back", "the new house")]
        assert said == [True, False, True]

        deadline = time.monotonic() + 20
        while not any(made.stat().st_size for made in new.backups("daily-*")):
            assert time.monotonic() < deadline, server.complaints()
            time.sleep(0.05)
        assert names(*new.backups("daily-*")) == ["The Hollow Oak"]
