import pytest

from tests.support.savage.patrol import Patrol


@pytest.fixture
def table(db):
    return Patrol()


@pytest.fixture
def player(table):
    return table.player
