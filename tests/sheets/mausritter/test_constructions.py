import pytest

from tests.support.reading import filled, saved, words
from tests.support.stored import nothing_changes, pips

BUILD = "mausritter:build"
DEN = {"name": "The Den", "tunnel": "2", "poor": "1"}


@pytest.fixture
def den(table, player, rich):
    """The arguments of its routes."""
    saved(player.submit(BUILD, rich.character.slug, **DEN))
    return rich.character.slug, rich.character.constructions.get().pk


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ({}, "165p with 45p of wages, and 3 days of digging. Upkeep will be 2p a month."),
        ({"teams": "3", "hard": "on"}, "210p with 90p of wages, and 2 days of digging."),
        ({"pay_diggers": []}, "120p and 3 days of digging."),
    ],
)
def test_the_cost_and_the_time_are_shown_first(player, rich, typed, shown):
    with nothing_changes():
        assert shown in words(player.submit(BUILD, rich.character.slug, **DEN | typed, preview=1))


def test_building_and_extending(table, player, fellow, rich, den):
    assert pips(table, rich) == [435]
    assert "Poor room × 2. 2 days of digging. 230p" in saved(player.submit(BUILD, *den, poor="2"))
    sheet = words(fellow.open("sheet", rich.character.slug))
    assert "The Den Tunnel × 2 · Poor room × 3 · 4p a month" in sheet


def test_upkeep_and_abandoning(table, player, rich, den):
    reply = player.submit("mausritter:upkeep", *den, months="3")
    assert "Tansy pays 6p for 3 months’ upkeep of The Den." in saved(reply)
    assert "Tansy abandons The Den." in saved(player.post("mausritter:abandon", *den))
    assert (pips(table, rich), rich.character.constructions.exists()) == ([429], False)


def test_it_is_not_reached_through_another_mouse(fellow, burr, den):
    with nothing_changes():
        assert fellow.post("mausritter:abandon", burr.character.slug, den[1]).status_code == 404


def test_extending_from_a_stale_dialog_keeps_a_newer_name(player, rich, den):
    stale = filled(player.get(BUILD, *den))
    saved(player.submit(BUILD, *den, name="The Hall", tunnel="1"))
    saved(player.post(BUILD, *den, **stale | {"tunnel": "1"}))
    assert rich.character.constructions.get().name == "The Hall"


def test_building_previews_that_it_is_too_dear(player, rich):
    shown = player.submit("mausritter:build", rich.character.slug, name="Hall", grand=1, preview=1)

    assert "That is 1,415p short." in words(shown)
