"""What Compose's containers would run, run outside them: only paths and addresses are changed."""

import os
import subprocess
import sys
from http.client import HTTPSConnection
from pathlib import Path
from urllib.error import HTTPError

import psycopg
import pytest
from websockets.sync.client import connect

from tests.support import probed
from tests.support.backups.steps import DOCKER, steps_under
from tests.support.deploy.caddy import Caddy
from tests.support.deploy.files import compose, image_commands
from tests.support.deploy.visitor import Visitor, place_of
from tests.support.faults.cluster import Cluster
from tests.support.live import Page
from tests.support.processes import children, on_linux, on_postgresql
from tests.support.server import CHECKOUT, Server, run_wainscot
from tests.support.waiting import PATIENCE, until

pytestmark = [on_linux, on_postgresql]


def run(command):
    assert command[0] == "python"
    command = [sys.executable, *command[1:]]
    return subprocess.run(command, cwd=CHECKOUT, capture_output=True, timeout=PATIENCE).returncode


class Containers:
    def __init__(self, folder):
        self.folder, self.caddy = folder, Caddy(folder)
        self.services = compose(WAINSCOT_DOMAIN=self.caddy.domain, WAINSCOT_WORKERS="2")["services"]
        (folder / "secrets").mkdir()

    def here(self, text):
        return text.replace("/secrets", str(self.folder / "secrets"))

    def make_secrets(self):
        assert run([self.here(word) for word in self.services["secrets"]["command"]]) == 0
        return {path: path.read_text() for path in (self.folder / "secrets").iterdir()}

    def set_up(self, cluster):
        """As the PostgreSQL image does at its first start."""
        database = self.services["database"]
        password = Path(self.here(database["environment"]["POSTGRES_PASSWORD_FILE"])).read_text()
        with psycopg.connect(cluster.url(), autocommit=True) as line:
            line.execute("CREATE DATABASE wainscot")
            line.execute(f"ALTER ROLE wainscot PASSWORD '{password}'")
        cluster.stop("fast")
        (cluster.folder / "data" / "pg_hba.conf").write_text("host all all all scram-sha-256\n")
        options = "".join(f"{option.removeprefix('--')}\n" for option in database["command"][1:])
        (cluster.folder / "data" / "postgresql.auto.conf").write_text(options)
        cluster.start()

    def app(self, cluster):
        environment = {
            name: self.here(value).replace("@database/", f"@127.0.0.1:{cluster.port}/")
            for name, value in self.services["app"]["environment"].items()
        }
        environment |= {"WAINSCOT_PROXIES": "127.0.0.1", "PGPASSWORD": "", **probed.SETTINGS}
        _, command = image_commands()
        assert command[:2] == ["wainscot", "serve"]
        assert command[2:] == ["--host", "0.0.0.0", "--port", "8000"]
        return Server(self.folder / "data", **environment)

    def health(self):
        check, _ = image_commands()
        return run([word.replace("8000", str(self.server.port)) for word in check])

    def visitor(self):
        return Visitor(f"https://{self.caddy.domain}", self.caddy.tls())


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    up = Containers(tmp_path_factory.mktemp("containers"))
    up.secrets = up.make_secrets()
    with Cluster() as up.cluster:
        up.set_up(up.cluster)
        with (
            up.app(up.cluster) as up.server,
            up.caddy.in_front_of(up.server.port, up.services["caddy"]["environment"]),
        ):
            yield up


def test_the_password_is_needed_private_unlike_any_other_and_kept(up, tmp_path):
    password = up.folder / "secrets" / "database-password"

    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(up.cluster.url(), password="wainscot")
    assert {path.stat().st_mode & 0o777 for path, text in up.secrets.items() if text} == {0o600}
    assert password.read_text() not in Containers(tmp_path).make_secrets().values()
    assert up.make_secrets() == up.secrets


def test_a_move_and_its_push_go_through_https(up):
    visitor = up.visitor()
    visitor.open_a_demo_sheet()
    mouse = visitor.sheet.split("/")[2]
    with connect(
        f"wss://{up.caddy.domain}{visitor.campaign}socket?regions=sheet:{mouse}",
        ssl=up.caddy.tls(),
        origin=visitor.url,
        additional_headers={"Cookie": "; ".join(map("=".join, visitor.cookies.items()))},
        proxy=None,
        open_timeout=PATIENCE,
    ) as socket:
        page = Page(socket)
        page.update()

        card = visitor.move_a_card()

        assert place_of(card, page.until(card)) == "pack-1"
    assert "Strict-Transport-Security" in visitor.response.headers
    assert len(children(up.server.process)) == 2
    assert up.health() == 0
    assert up.server.complaints() == ""


def test_the_app_sees_the_clients_real_address_whatever_it_claims(up):
    line = HTTPSConnection(up.caddy.domain, context=up.caddy.tls(), source_address=("127.0.0.7", 0))

    assert probed.address_seen(line, {"X-Forwarded-For": "203.0.113.5"}) == "127.0.0.7"


def test_postgresql_does_not_log_a_statement_that_fails(up):
    passfile = up.folder / "secrets" / "pgpass"
    with psycopg.connect(up.cluster.url(), passfile=passfile) as line, pytest.raises(psycopg.Error):
        line.execute("SELECT 1 / 0, 'planted-token'")

    log = up.cluster.folder / "log"
    until(lambda: "division by zero" in log.read_text())
    assert "planted-token" not in log.read_text()


def test_the_documented_step_gives_the_database_a_new_password(up, tmp_path):
    *_, step = steps_under("With Docker Compose")
    new = Containers(tmp_path)
    new.make_secrets()
    old_login, new_login = (each.folder / "secrets" / "pgpass" for each in (up, new))

    def follow(step, passfile):
        login = {"PGHOST": "127.0.0.1", "PGPORT": str(up.cluster.port), "PGPASSFILE": passfile}
        path = {"PATH": f"{up.cluster.binaries}:{os.environ['PATH']}"}
        subprocess.run(["bash", "-c", DOCKER + step], env=login | path, check=True, timeout=60)

    follow(new.here(step), old_login)
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(up.cluster.url(), passfile=old_login)
    follow(up.here(step), new_login)


def test_the_app_backs_up_to_its_volume_and_refuses_a_restore_while_it_serves(up):
    folder, environment = up.folder / "data", up.server.environment

    assert run_wainscot(folder, "backup", **environment).returncode == 0

    (made,) = folder.glob("backups/manual-*")
    assert "Stop it, then restore." in run_wainscot(folder, "restore", made, **environment).stderr


def test_with_the_app_down_the_health_check_fails_and_caddy_logs_no_link(up, request):
    up.server.stop()
    request.addfinalizer(up.server.start)

    with pytest.raises(HTTPError, match="502"):
        up.visitor().open("/seat/planted-token/")

    assert up.health() != 0
    until(lambda: "connection refused" in up.caddy.log())
    assert "planted-token" not in up.caddy.log()
