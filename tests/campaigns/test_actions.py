"""What every action can do: answer whether it went through, and ask for real dice."""

import pytest
from django.urls import reverse

from tests.support.cast import Person
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes, rows, score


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


@pytest.fixture
def dock(table, player):
    player.use_real_dice()
    return MouseFactory(table=table, player=player, name="Dock", xp=1000)


def answer(player, dock, asked, **typed):
    return player.post("mausritter:level-up", dock.character.slug, **filled(asked) | typed)


def test_each_throw_is_asked_for_and_nothing_commits_until_the_last(table, player, dock):
    with nothing_changes():
        first = player.submit("mausritter:level-up", dock.character.slug)
        second = answer(player, dock, first, dice_faces=["10", "9", "20"])
    assert "Roll 3d20 Dock: STR, DEX and WIL" in words(first)
    assert "Roll 2d6 Dock: Hit Dice" in words(second)
    assert "real dice" in saved(answer(player, dock, second, dice_faces=["6", "5"]))
    scores = [score(table, dock, name) for name in ("STR", "DEX", "WIL", "HP")]
    assert scores == [(10, 10), (9, 9), (10, 10), (11, 11)]


@pytest.mark.parametrize("bad", ["21", "0", "", "x", "1 2"])
def test_a_bad_face_is_asked_for_again_with_the_rest_kept(player, dock, bad):
    asked = player.submit("mausritter:level-up", dock.character.slug)
    with nothing_changes():
        again = answer(player, dock, asked, dice_faces=["10", "9", bad])
    assert "Type 3 numbers from 1 to 20, one for each die." in refusal(again)
    assert filled(again)["dice_faces"] == ["10", "9", bad]


def test_roll_for_me_keeps_what_was_typed(table, player, dock):
    asked = player.submit("mausritter:level-up", dock.character.slug, dice_earlier="20 1 20")
    saved(answer(player, dock, asked, dice_by_server=1))
    assert [score(table, dock, name)[1] for name in ("STR", "DEX", "WIL")] == [10, 9, 10]
    assert (last_entry().rolled, last_entry().real_dice) == (True, False)


def test_a_replayed_face_that_the_die_lacks_is_refused(table, player, dock):
    with nothing_changes():
        reply = player.post("say", table.slug, text="d6", dice_earlier="7")
    assert "A d6 cannot show 7." in refusal(reply)


def test_a_secret_roll_stays_secret_through_the_replay(table, player, dock):
    asked = player.post("say", table.slug, text="d6", secret="on")
    saved(player.post("say", table.slug, **filled(asked) | {"dice_faces": "4"}))
    assert last_entry().secret


def test_typed_faces_count_for_nothing_with_the_switch_off(table, player, dock):
    player.post("real-dice", table.slug)
    saved(player.post("say", table.slug, text="d6", dice_earlier="99"))
    assert not last_entry().real_dice
