"""A request that is sent again only to ask whether it went through."""

import pytest
from django.urls import reverse

from tests.support.cast import Person
from tests.support.reading import filled, saved
from tests.support.stored import rows


def ask(person, route, *args, asking="first", **data):
    headers = {"HX-Request": "true", "Wainscot-Asking": asking}
    return person.client.post(reverse(route, args=args), data, headers=headers)


@pytest.mark.parametrize("asking", ["first", "again"])
@pytest.mark.parametrize(("key", "status"), [("sent", 200), ("lost", 422)])
def test_a_question_is_answered_and_changes_nothing(player, sorrel, asking, key, status):
    nudge = ("mausritter:nudge", sorrel.character.slug, "hp")
    saved(player.post(*nudge, by=-1, action_key="sent"))
    before = rows()

    reply = ask(player, *nudge, asking=asking, by=-1, action_key=key)

    assert (reply.status_code, "Wainscot-Saved" in reply) == (status, status == 200)
    assert rows() == before


@pytest.mark.parametrize(("asking", "is_made"), [("first", True), ("again", False)])
def test_a_change_that_leaves_no_key_is_made_by_the_first_question(table, player, asking, is_made):
    reply = ask(player, "real-dice", table.slug, asking=asking, on="on", action_key="lost")

    assert ("Wainscot-Saved" in reply, player.seat.real_dice) == (is_made, is_made)


def test_a_question_makes_no_mouse(db):
    person = Person()
    form = filled(person.get("mausritter:roll"))
    before = rows()

    assert ask(person, "mausritter:roll", **form).status_code == 422
    assert rows() == before
