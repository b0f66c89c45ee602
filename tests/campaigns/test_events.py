"""What follows from an event's class: its stored form, and its wording."""

import json
import lzma
import sqlite3
from contextlib import closing
from dataclasses import MISSING, fields
from pathlib import Path

import pytest
from django.template import engines

from campaigns import registry
from campaigns.events import as_stored, class_of, event_classes, word
from rules.hm.contenders import Standing
from rules.hm.harm import HarmTaken
from rules.outcomes import Event, in_secret

# By game and kind, the names of the facts that a release may have stored. "" is every game.
RELEASED = json.loads(Path(__file__).with_name("released_events.json").read_text())
in_each_game = pytest.mark.parametrize("game", registry.games)


def facts_of(event_class):
    return {each.name: each for each in fields(event_class) if each.name != "secret"}


@in_each_game
def test_every_event_has_one_macro_that_takes_exactly_its_facts(game):
    templates = dict.fromkeys(registry.wording(game))
    modules = [engines["jinja2"].env.get_template(each).module for each in templates]
    for kind, event_class in event_classes(game).items():
        macros = [getattr(module, kind) for module in modules if hasattr(module, kind)]
        assert [set(each.arguments) for each in macros] == [set(facts_of(event_class))], kind


def test_every_event_is_frozen_and_no_other_of_its_game_has_its_kind():
    registered = {each for game in registry.games for each in event_classes(game).values()}
    assert registered == set(Event.__subclasses__())
    for each in registered:
        assert vars(each)["__dataclass_params__"].frozen
        assert not each.__subclasses__(), "only Event's own subclasses are registered"


@in_each_game
def test_released_kinds_and_facts_keep_their_names_and_new_facts_have_defaults(game):
    for kind, names in (RELEASED[""] | RELEASED.get(game, {})).items():
        facts = facts_of(event_classes(game)[kind])
        required = {name for name, fact in facts.items() if fact.default is MISSING}
        assert required <= set(names.split()) <= set(facts), kind


def test_every_event_that_version_1_logged_is_read_back_with_the_same_facts():
    """A recap reads a session's entries into their classes, whichever version logged them."""
    recording = Path(__file__).parents[1] / "wainscot/version_1/undo.json.xz"
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(json.loads(lzma.decompress(recording.read_bytes()))["database"])
        entries = database.execute(
            "SELECT game, events FROM campaigns_entry"
            " JOIN campaigns_campaign ON campaigns_campaign.id = campaign_id"
        ).fetchall()

    assert {game for game, _ in entries} == RELEASED.keys() - {""}
    for game, events in entries:
        for stored in json.loads(events):
            event = class_of(game, stored).from_facts(stored["facts"])
            assert stored["facts"].items() <= event.facts.items()


def test_an_event_is_stored_as_plain_json_and_read_back_whole():
    hit = HarmTaken(
        "Pip", 2, magical=False, left=(1, -1), standing=next(iter(Standing)), instant=True
    )
    [hidden] = in_secret(hit)
    stored = json.loads(json.dumps(as_stored(hidden)))

    assert stored == as_stored(hit) | {"secret": True}
    assert (stored["kind"], stored["facts"]["left"]) == ("harm_taken", [1, -1])
    assert HarmTaken.from_facts(stored["facts"]) == hit


def test_an_older_entry_is_worded_with_the_default_of_a_fact_that_it_lacks():
    facts = {"who": "Pip", "card": "Axe", "taker": "Pip", "number": 1, "price": 20}

    def worded(**more):
        return word(engines["jinja2"].env, "mausritter", {"kind": "bought", "facts": facts | more})

    assert worded() == worded(silvered=False) != worded(silvered=True)
