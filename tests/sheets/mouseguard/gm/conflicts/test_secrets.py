"""Neither side learns anything of an action before it is revealed.

A conflict is played twice, with only one side's hidden steps changed. Everything that the other
side is sent, or can ask for, must be the same both times.
"""

import json
import logging
import re

import pytest

from tests.support.cast import Person
from tests.support.files.campaigns import every_page, exported, upload
from tests.support.live import Site
from tests.support.mouseguard.routes import GM_ROUTES
from tests.support.reading import refusal, saved
from tests.support.routes.route import HIDDEN
from tests.support.server import Server
from tests.support.stored import last_entry, nothing_changes, rolled_back

# Only the first step is ever revealed.
ONE = ("attack feint feint", (0, 0, 0))
ANOTHER = ("attack manoeuvre defend", (0, 1, 1))
FIRST_THOUGHTS = {ONE: ONE, ANOTHER: ("defend defend attack", (1, 0, 1))}
# Tokens, times and the ids of entries, which differ between any two runs.
NOISE = re.compile(
    r"(?:action_key|csrfmiddlewaretoken)\" value=\"[^\"]*|X-CSRFToken[^}]*|<time.*?</time>"
    r"|\d{4}-\d\d-\d\dT[\d:.+Z]+|(?:entry-|data-entry=\"|/log/|/undo/)\d+"
)


def sides(table, hidden):
    """Who writes the hidden script, and who must not learn it."""
    return (table.gm, table.robin) if hidden == "opposition" else (table.robin, table.gm)


def regions_of(person):
    return f"conflict:{person.seat.pk}", "conflictnews", "today", "party"


def all_that_reaches(table, person):
    seats = [each.seat.pk for each in (table.gm, table.robin)]
    replies = [
        person.catch_up(table.slug, *regions_of(person), *(f"conflict:{pk}" for pk in seats)),
        person.open("print-party", table.slug),
        person.open("print-sheet", table.sorrel),
        person.open("mouseguard:export", table.sorrel),
    ]
    for route in (route for route in GM_ROUTES if "side" in route.args and route.get != HIDDEN):
        for side in ("patrol", "opposition"):
            address = [table.slug, side, *[0] * route.args.count("place")]
            replies.append(person.get(route.name, *address))
            replies.append(person.post(route.name, *address, preview=1))
    texts = [every_page(person), exported(person).decode(), *(each.text for each in replies)]
    return [NOISE.sub("", text) for text in texts]


def watch_a_conflict(table, hidden, script, watcher):
    """What the watcher has at each moment, from the sealing to the clearing of the table."""
    author, rival = sides(table, hidden)
    seen = []

    def then(reply, by):
        saved(reply)
        seen.append(NOISE.sub("", reply.text) if by is watcher else "")

    def look():
        seen.extend(all_that_reaches(table, watcher))

    with rolled_back():
        then(table.script(rival, "attack attack attack"), rival)
        then(table.script(author, *FIRST_THOUGHTS[script]), author)
        then(table.gm.post("undo", table.slug, last_entry().pk), table.gm)
        then(table.script(author, *script), author)
        look()
        then(table.press(table.gm, "reveal"), table.gm)
        then(table.press(table.gm, "roll-plainly", "opposition", faces="4 1 1 1"), table.gm)
        then(table.press(table.robin, "quick-action", table.sorrel, faces="4 4 1 1 1"), table.robin)
        look()
        then(table.press(rival, "surrender", "patrol"), rival)
        then(table.press(table.gm, "close-conflict"), table.gm)
        then(table.gm.post("undo", table.slug, last_entry().pk), table.gm)
        look()
    return seen


@pytest.mark.parametrize("hidden", ["patrol", "opposition"])
def test_no_page_reply_log_undo_print_or_file_depends_on_a_hidden_step(table, hidden, caplog):
    table.engage(number=2)
    _, rival = sides(table, hidden)
    caplog.set_level(logging.DEBUG)

    one, another = (watch_a_conflict(table, hidden, each, rival) for each in (ONE, ANOTHER))

    assert one == another
    assert "feint" not in caplog.text


@pytest.mark.parametrize("hidden", ["patrol", "opposition"])
def test_a_side_does_see_its_own_script(table, hidden):
    table.engage(number=2)
    author, _ = sides(table, hidden)
    saved(table.script(author, *ONE))

    assert table.page(author).count("Only your side sees this") == 3
    assert "feint" in exported(author).decode()


def test_the_whole_patrol_shares_its_script(table):
    table.engage()
    saved(table.script(table.robin, *ONE))

    assert "Feint Sorrel" in table.page(table.ash)


@pytest.mark.parametrize("hidden", ["patrol", "opposition"])
def test_a_socket_hears_of_each_action_only_when_it_is_revealed(
    transactional_db, table, hidden, tmp_path
):
    table.engage(number=2)
    author, rival = sides(table, hidden)
    saved(table.script(rival, "attack attack attack"))
    data = {"move1": "manoeuvre", "move2": "feint", "move3": "defend"}
    data |= {"actor1": 0, "actor2": 0, "actor3": 0}

    def named(page):
        """The table of how actions meet names them all."""
        heard = re.sub(r"<table>.*?</table>", "", " ".join(page.heard), flags=re.DOTALL)
        return set(re.findall("manoeuvre|feint|defend", heard.lower()))

    with Server(tmp_path) as server, Site(server, table) as site:
        page = site.open(rival, *regions_of(rival), *regions_of(author), since=0)
        page.update()
        site.post(author, "mouseguard:script", table.slug, hidden, **data)
        page.until("Both scripts are sealed")
        assert named(page) == set()
        site.post(table.gm, "mouseguard:reveal", table.slug)
        page.until("Action 1:")
        assert named(page) == {"manoeuvre"}
        assert server.complaints() == ""


def test_the_gm_cannot_guess_at_a_sealed_script_by_writing_over_it(table):
    table.engage()
    saved(table.script(table.robin, *ONE))

    with nothing_changes():
        guesses = [table.script(table.gm, *each, side="patrol") for each in (ONE, ANOTHER)]

    assert refusal(guesses[0]) == refusal(guesses[1])


def test_sealing_the_same_script_again_tells_nobody_that_it_is_the_same(table):
    table.engage()
    saved(table.script(table.robin, *ONE))
    before = last_entry()

    saved(table.script(table.robin, *ONE))

    assert last_entry() == before


def test_the_table_is_told_when_the_gm_scripts_for_the_patrol(table):
    table.engage()

    saved(table.script(table.gm, *ONE, side="patrol"))

    assert "The GM seals a script for the patrol" in every_page(table.robin)


def test_a_player_can_neither_reveal_nor_script_for_the_gm(table):
    table.engage()
    saved(table.script(table.robin, *ONE))
    saved(table.script(table.gm, *ONE))

    with nothing_changes():
        assert table.press(table.robin, "reveal").status_code == 403
        assert table.script(table.robin, *ONE, side="opposition").status_code == 403


@pytest.mark.parametrize("hidden", ["patrol", "opposition"])
def test_importing_ones_own_file_does_not_bring_the_other_script(table, hidden):
    table.engage()
    author, rival = sides(table, hidden)
    saved(table.script(author, *ONE))
    newcomer = Person()

    upload(newcomer, exported(rival))

    rows = newcomer.seat.campaign.documents.values_list("content", flat=True)
    assert len(rows) == 1
    assert "feint" not in json.dumps(list(rows))
