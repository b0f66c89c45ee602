from random import Random

import pytest

from tests.cast import Table
from tests.rules.mausritter import builders


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """Unscripted rolls and names are the same on every run, so no test passes by chance."""
    if "db" in request.fixturenames:
        source = Random(1)
        monkeypatch.setattr("rules.dice.SystemRandom", lambda: source)


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def gm(table):
    return table.gm


@pytest.fixture
def player(table):
    return table.join("Robin")


@pytest.fixture
def fellow(table):
    return table.join("Ash")


@pytest.fixture
def sorrel(table, player):
    places = {"main-paw": "needle", "pack-1": "spear", "pack-2": "torches **", "pack-3": "rations"}
    return table.add_mouse(player, "Sorrel", places)


@pytest.fixture
def burr(table, fellow):
    return table.add_mouse(fellow, "Burr", {"main-paw": "axe"})


@pytest.fixture
def rich(table, player):
    """Its purses are in pack-2 and pack-3."""
    places = {"pack-1": "torches **", "pack-2": "purse", "pack-3": "purse"}
    return table.add_mouse(player, "Tansy", places, pips=600)


@pytest.fixture
def hob(table, rich):
    return table.add_follower(rich, builders.follower({"main-paw": "sword **"}))
