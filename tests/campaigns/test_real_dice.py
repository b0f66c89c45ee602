import pytest

from tests.support.reading import filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes, score


@pytest.fixture
def dock(table, player):
    player.use_real_dice()
    return table.add_mouse(player, "Dock", xp=1000)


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
