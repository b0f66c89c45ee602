import pytest

from tests.support.reading import refusal, saved
from tests.support.stored import last_entry, nothing_changes


@pytest.mark.parametrize(
    "text", ["Hello", "12", "d6 is enough", "12 for me", "time for bed", "/rest now", "100% <sure>"]
)
def test_what_is_not_dice_is_said(table, player, text):
    assert f"Robin: {text}" in saved(player.post("say", table.slug, text=text))
    assert not last_entry().rolled


@pytest.mark.parametrize(
    ("text", "faces", "shown"),
    [
        ("2d6+1", "3 4", "Robin rolls 2d6+1 3 4 + 1 = 8"),
        ("d66", "3 4", "Robin rolls d66 34"),
        ("3d6kh2", "1 5 6", "Robin rolls 3d6kh2 1 5 6 = 11"),
        ("/roll d20 - 2 for luck", "9", "Robin rolls d20-2 for luck 9 − 2 = 7"),
        ("d20 for luck", "9", "Robin rolls d20 for luck 9"),
        ("2d6+1 to climb", "3 4", "Robin rolls 2d6+1 to climb 3 4 + 1 = 8"),
        ("/r D6", "2", "Robin rolls d6 2"),
        ("!r2d6", "2 3", "Robin rolls 2d6 2 3 = 5"),
        ("/roll d6 x 100 pips", "3", "Robin rolls d6×100 pips 3 × 100 = 300"),
        ("2d6 + 1 for luck", "3 4", "Robin rolls 2d6+1 for luck 3 4 + 1 = 8"),
        ("/roll 3d6 kh2", "1 5 6", "Robin rolls 3d6kh2 1 5 6 = 11"),
        ("/roll d6 d8", "2 7", "Robin rolls d6 2 Robin rolls d8 7"),
    ],
)
def test_dice_are_rolled_with_every_face_shown(table, player, text, faces, shown):
    player.use_real_dice()
    assert shown in saved(player.post("say", table.slug, text=text, dice_earlier=faces))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("  ", "Write something here."),
        ("41d6", "Roll at most 40 dice at once."),
        ("4d6r1", "“r1” is not understood"),
        ("/roll", "Write dice like d20, 2d6+1, d66 or 3d6kh2."),
        pytest.param("x" * 2001, "at most 2000 characters", id="long"),
    ],
)
def test_what_cannot_be_said_or_rolled(table, player, text, message):
    with nothing_changes():
        assert message in refusal(player.post("say", table.slug, text=text))


def test_a_gm_roll_is_kept_from_the_other_players(table, player):
    saved(player.post("say", table.slug, text="/gmroll d20"))
    assert last_entry().secret
    assert last_entry().rolled


@pytest.mark.parametrize(("sides", "typed"), [(100, "00"), (10, "0")])
def test_a_real_die_shows_its_highest_face_as_zero(table, player, sides, typed):
    player.use_real_dice()
    answer = {"dice_number": 1, "dice_sides": sides, "dice_faces": typed}
    reply = player.post("say", table.slug, text=f"d{sides}", **answer)
    assert f"Robin rolls d{sides} {sides}" in saved(reply)
