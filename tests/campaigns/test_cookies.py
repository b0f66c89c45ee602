import time

import pytest
from django.conf import settings
from django.test import Client

from campaigns.tokens import digest
from tests.support.factories import DeviceFactory
from tests.support.server import Server

# As version 1 wrote it, with this key, for a browser of this name.
OLD_KEY, OLD_BROWSER = "the key of version 1", "pGq0yK3v1cW8mZr5tB7nXe2L"
OLD_COOKIE = (
    "eyJicm93c2VyIjoicEdxMHlLM3YxY1c4bVpyNXRCN25YZTJMIiwicmVuZXdlZCI6IjIwMj"
    "YtMTItMzEifQ:1xjNP2:cL4sTv_vm8O-CLJxRr1_lASTHyvqdFuB0AYMAxvWHf8"
)
YEAR = 365 * 24 * 60 * 60


@pytest.fixture
def seated_by_version_1(table, player):
    DeviceFactory(seat=player.seat, browser=digest(OLD_BROWSER))
    browser = Client()
    browser.cookies["wainscot_session"] = OLD_COOKIE
    return browser


def test_a_browser_seated_by_version_1_keeps_its_seat(table, seated_by_version_1, settings):
    settings.SECRET_KEY = OLD_KEY
    party = table.campaign.get_absolute_url()
    assert seated_by_version_1.get(party).status_code == 200
    seated_by_version_1.cookies["wainscot_session"] = "written by another Wainscot"
    assert seated_by_version_1.get(party).status_code == 200


def test_version_1s_cookie_is_left_alone_by_a_server_that_cannot_read_it(
    table, seated_by_version_1
):
    assert seated_by_version_1.get("/").status_code == 200
    assert seated_by_version_1.get(table.campaign.get_absolute_url()).status_code == 404
    assert seated_by_version_1.cookies["wainscot_session"].value == OLD_COOKIE


def test_being_turned_away_sets_no_cookie(table):
    stranger = Client()
    stranger.cookies[settings.SESSION_COOKIE_NAME] = "cannot be read"
    for address in (f"/c/{table.slug}/catch-up/", f"/c/{table.slug}/", "/nowhere/"):
        reply = stranger.get(address)
        assert (reply.status_code, dict(reply.cookies)) == (404, {})


@pytest.mark.parametrize("years", [-2, 2])
def test_a_wrong_clock_ends_no_seat(table, player, monkeypatch, years):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + years * YEAR)
    assert player.open("party", table.slug).status_code == 200


def test_a_wainscot_with_another_key_costs_no_seat_and_breaks_no_open_page(
    transactional_db, table, player, tmp_path
):
    jar = player.client.cookies
    before = {name: cookie.value for name, cookie in jar.items()}
    with Server(tmp_path, WAINSCOT_SECRET_KEY="another key") as other:
        for address in (f"/c/{table.slug}/catch-up/", "/", f"/again/{table.slug}/"):
            sent = "; ".join(f"{name}={cookie.value}" for name, cookie in jar.items())
            for line in other.request(address, {"Cookie": sent}).headers.get_all("Set-Cookie", []):
                jar.load(line)
    assert len(jar) == len(before) + 1
    assert {name: jar[name].value for name in before} == before
    assert player.open("party", table.slug).status_code == 200
