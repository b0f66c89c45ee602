import pytest

from tests.support.mazerats.factories import PlayedAdventurerFactory


@pytest.fixture
def wyn(table, odo):
    return PlayedAdventurerFactory(table=table, person__name="Ash", name="Wyn")
