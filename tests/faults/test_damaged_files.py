"""A real server, with 1 GB of memory, refuses each damaged file and goes on."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from campaigns.models import Campaign
from sheets.files.campaigns.importing import UNFINISHED
from tests.support.files.damage import FORMATS, by_field, with_value
from tests.support.server import CHECKOUT, CSRF, Server, host_environment, run_wainscot
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It limits another process.")
resource = pytest.importorskip("resource")

GIGABYTE = 2**30
HOLE = "the damage goes here"
CAMPAIGN, MOUSE = "mausritter campaign", "mausritter character"
EVENTS = ("log", 0, "events")


@pytest.fixture
def capped(transactional_db, tmp_path):
    """The cap is on memory that it can write to: threads reserve far more than they use."""
    with Server(tmp_path, WAINSCOT_RATE_LIMITS="off") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (GIGABYTE, GIGABYTE))
        yield server
        assert server.request("/healthz").status == 200
        assert server.complaints() == ""
    assert not Campaign.objects.exists()


def status_of(server, name, file):
    game, _space, kind = name.partition(" ")
    route = {"campaign": "import-campaign", "character": f"{game}:import"}
    form = {"csrfmiddlewaretoken": CSRF, "file": SimpleUploadedFile("file.json", file)}
    headers = {"Content-Type": MULTIPART_CONTENT, "Cookie": f"{settings.CSRF_COOKIE_NAME}={CSRF}"}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=4 * PATIENCE)) as line:
        path = reverse(route.get(kind, "mausritter:import"))
        line.request("POST", path, encode_multipart(BOUNDARY, form), headers)
        return line.getresponse().status


def damaged(name, place, value):
    return with_value(FORMATS[name], place, HOLE).replace(b'"%s"' % HOLE.encode(), value)


def list_of(item, count):
    return b"[" + b",".join([item] * count) + b"]"


def keys(count):
    return b"{" + b",".join(b'"%d":0' % n for n in range(count)) + b"}"


def a_list_in(name):
    lists = (field[0] for field in by_field(FORMATS[name]) if isinstance(field[0][1], list))
    return next(place for place, value in lists if value and isinstance(value[0], dict))


def test_every_format_with_a_list_full_of_faults(capped):
    for name in FORMATS:
        place = EVENTS if name.endswith("campaign") else a_list_in(name)
        # The first is too crowded to parse. The second is parsed, and checked.
        for items in (list_of(b"{}", 10**6), list_of(b"0", 20_000)):
            assert status_of(capped, name, damaged(name, place, items)) == 422, name


def test_the_costliest_files_two_at_a_time(capped):
    mouse = FORMATS[MOUSE]["character"]
    follower = with_value(mouse, ["carried"], {"cards": [{"name": "a"}] * 2000})
    files = [
        (CAMPAIGN, damaged(CAMPAIGN, ["log"], list_of(b"{}", 4 * 10**6))),
        (CAMPAIGN, damaged(CAMPAIGN, (*EVENTS, 0, "facts"), keys(1_900_000))),
        (CAMPAIGN, damaged(CAMPAIGN, EVENTS, list_of(b"[]", 4 * 10**6))),
        (MOUSE, damaged(MOUSE, ["character", "followers"], list_of(follower, 52))),
        ("hm character", damaged("hm character", a_list_in("hm character"), list_of(b"0", 10**6))),
        (MOUSE, damaged(MOUSE, ["character", "name"], f'"🐭{"a " * 15 * 10**6}"'.encode())),
    ]
    with ThreadPoolExecutor(2) as pool:
        for name, file in files:
            assert [*pool.map(status_of, [capped] * 2, [name] * 2, [file] * 2)] == [422, 422], name


@pytest.mark.parametrize("command", ["import", "inspect"])
def test_a_command_refuses_one_in_a_line(transactional_db, tmp_path, command):
    name, place = (CAMPAIGN, EVENTS) if command == "import" else (MOUSE, a_list_in(MOUSE))
    (file := tmp_path / "file.json").write_bytes(damaged(name, place, list_of(b"{}", 4 * 10**6)))
    result = run_wainscot(tmp_path, command, file)
    assert result.returncode == 1
    assert result.stderr.strip().endswith("holds far more than any game does.")


def test_an_import_onto_a_full_disk_says_so_and_leaves_nothing(transactional_db, tmp_path):
    """The limit leaves room for the database as it is, and for less than the campaign."""
    if connection.vendor != "sqlite":
        pytest.skip("The limit does not reach PostgreSQL.")
    room = Path(connection.settings_dict["NAME"]).stat().st_size + 2**20
    page = FORMATS[CAMPAIGN]["journal"][0] | {"text": "x" * 20_000}
    # Each section waits in a file of its own, so only the database can meet the limit.
    pages = [page] * (room * 3 // 4 // 20_000)
    said = {"kind": "said", "facts": {"who": "GM", "text": "x" * 10_000}}
    log = [
        *FORMATS[CAMPAIGN]["log"],
        *[FORMATS[CAMPAIGN]["log"][0] | {"events": [said] * 2}] * len(pages),
    ]
    (file := tmp_path / "file.json").write_bytes(
        with_value(FORMATS[CAMPAIGN] | {"log": log}, ["journal"], pages)
    )
    result = subprocess.run(
        [sys.executable, "-B", "-m", "wainscot", "import", file],
        cwd=CHECKOUT,
        env=host_environment(tmp_path),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert result.returncode == 1
    assert result.stderr.startswith("CommandError: The import failed. Nothing can be saved")
    assert not Campaign.objects.exclude(UNFINISHED).exists()
