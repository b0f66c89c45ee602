import pytest

from tests.support.mazerats.company import Player, new_table


@pytest.fixture
def table(db):
    return new_table()


@pytest.fixture
def odo(table):
    return Player(table, "Robin", "Odo")
