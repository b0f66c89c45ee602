import pytest

from tests.support.factories import PlayerFactory
from tests.support.savage.factories import PatrolFactory


@pytest.fixture
def table(db):
    return PatrolFactory()


@pytest.fixture(autouse=True)
def player(table):
    return PlayerFactory(table=table, name="Robin")
