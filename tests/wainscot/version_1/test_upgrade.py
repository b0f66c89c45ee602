"""A database made by version 1 must work with every later version. See make.py."""

import re
import sqlite3
from contextlib import closing
from html import unescape

import pytest

from tests.support.reading import words
from tests.support.version_1 import demo_script, sit_down, upgraded

SCRIPT = demo_script()
LINKS = dict(re.findall(r"^-- (gm|player): (\S+)", SCRIPT, re.MULTILINE))
PARTY = ("Sorrel Thatch", "Burr Thimblewick", "Quill Oakapple")
SECRET = "The rats are only the"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with upgraded(tmp_path_factory.mktemp("version-1"), SCRIPT) as server:
        yield server


def stored(query):
    """The demo's land is rolled, so ask version 1 what it holds."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SCRIPT)
        found = [value for (value,) in database.execute(query)]
    assert found
    return found


def every_page(server, start, browser):
    """Follow every link, and open every dialog of the pages that they lead to."""
    pages, waiting = {}, {start: "href"}
    while waiting:
        path, how = waiting.popitem()
        as_htmx = {"HX-Request": "true"} if how == "hx-get" else {}
        response = server.request(path, browser | as_htmx)
        # A dialog may say why it cannot be used just now.
        fine = (200, 403, 422) if as_htmx else (200, 302)
        assert response.status in fine, (path, response.status, server.complaints())
        is_html = response.headers["Content-Type"].startswith("text/html")
        pages[path] = response.content.decode() if is_html else ""
        if how == "href":
            for kind, link in re.findall(r'(href|hx-get)="(/(?!static/)[^"#]+)', pages[path]):
                if unescape(link) not in pages:
                    waiting.setdefault(unescape(link), kind)
    return pages


def sheet_of(name, pages):
    (slug,) = stored(f"SELECT slug FROM sheets_character WHERE name = '{name}'")
    return next(page for path, page in pages.items() if path.endswith(f"/{slug}/"))


def missing(expected, pages):
    text = " ".join(map(words, pages.values()))
    return [value for value in expected if value not in text]


def test_the_gm_finds_everything_as_it_was(server):
    pages = every_page(server, *sit_down(server, LINKS["gm"]))

    expected = [
        *PARTY,
        SECRET,
        "Day 12, autumn",
        "Rat 3",
        "Recap of session 1",
        *stored("SELECT name FROM factions_faction"),
        *stored("SELECT name FROM factions_goal"),
        *stored("SELECT name FROM hoards_find"),
        *stored("SELECT name FROM lore_lore WHERE kind = 'settlement'"),
        *stored("SELECT feature FROM lore_room"),
        *stored("SELECT landmark FROM hexmap_hex"),
        *stored("SELECT name FROM mausritter_card"),
    ]
    assert missing(expected, pages) == []


def test_a_player_finds_their_mouse_and_no_secret(server):
    pages = every_page(server, *sit_down(server, LINKS["player"]))

    sheet = sheet_of("Sorrel Thatch", pages)
    scores = dict(re.findall(r'data-stat="(\w+)"[^>]*data-current="(\d+)"', sheet))
    assert scores == {"str": "9", "dex": "12", "wil": "9", "hp": "9"}
    assert "Hedge witch" in words(sheet)
    assert missing([*PARTY, "Rat 3", "Recap of session 1", SECRET], pages) == [SECRET]


def test_play_goes_on(server):
    party, browser = sit_down(server, LINKS["player"])

    server.request(f"{party}say/", browser, {"text": "Still here"})

    assert "Still here" in server.request(party, browser).content.decode()
