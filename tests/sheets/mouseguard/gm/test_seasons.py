from tests.support.reading import refusal, saved
from tests.support.stored import nothing_changes


def test_a_stale_button_does_not_turn_a_second_season(table):
    saved(table.press(table.gm, "next-season", ending="spring"))

    with nothing_changes():
        reply = table.press(table.gm, "next-season", ending="spring")

    assert "It is already Summer." in refusal(reply)
