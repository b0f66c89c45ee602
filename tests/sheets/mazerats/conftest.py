import pytest

from tests.support.mazerats.factories import PlayedAdventurerFactory, RatsTableFactory


@pytest.fixture
def table(db):
    return RatsTableFactory()


@pytest.fixture
def odo(table):
    return PlayedAdventurerFactory(table=table, person__name="Robin", name="Odo")
