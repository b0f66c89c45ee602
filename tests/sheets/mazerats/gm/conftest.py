import pytest

from tests.support.mazerats.company import Player


@pytest.fixture
def wyn(table, odo):
    return Player(table, "Ash", "Wyn")
