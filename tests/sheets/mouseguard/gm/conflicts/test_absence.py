"""A mouse that is no longer with the party takes no part in its conflict."""

import pytest

from tests.support.reading import filled, refusal, saved, words


@pytest.fixture(params=["home", "retired", "deleted"])
def leave(request, table):
    if request.param == "deleted":
        return lambda mouse: table.gm.post("delete-character", mouse)
    return lambda mouse: table.send(mouse, request.param)


def test_it_gives_no_help(table, leave):
    table.engage()
    table.reveal("attack", "attack")
    assert "Roll 5D" in table.page(table.robin)

    leave(table.burr)

    assert "Roll 4D" in table.page(table.robin)
    assert "Burr" not in words(table.robin.get("mouseguard:roll-action", table.sorrel))
    assert "Burr +1" not in saved(
        table.press(table.robin, "quick-action", table.sorrel, faces="1 " * 4)
    )


def test_it_is_not_scripted_and_its_sealed_action_falls_to_the_next_mouse(table, leave):
    table.engage()
    saved(table.script(table.robin, "attack attack attack", (1, 1, 1)))
    saved(table.script(table.gm, "attack attack attack"))

    leave(table.burr)

    assert filled(table.robin.get("mouseguard:script", table.slug, "patrol"))["actor1"] == ["0"]
    saved(table.press(table.gm, "reveal"))
    assert table.conflict.patrol.actor.who == table.sorrel


def test_its_conditions_do_not_count_against_disposition(table, leave):
    table.begin()
    saved(table.press(table.ash, "condition", table.burr, condition="tired", on="true"))
    leave(table.burr)

    saved(table.robin.roll("4 4 1 1", "mouseguard:disposition", table.sorrel))

    assert table.conflict.patrol.start == 6


def test_from_home_it_rolls_no_disposition_watches_no_weather_and_has_no_helpers(table):
    table.begin()
    table.send(table.burr, "home")

    assert "not in this conflict" in refusal(table.ash.get("mouseguard:disposition", table.burr))
    assert "not with the party" in refusal(table.ash.get("mouseguard:watch-weather", table.burr))
    assert "Sorrel" not in words(table.ash.get("mouseguard:test", table.burr, "scout"))
