import pytest

from tests.world.mausritter.fights.arena import Arena


@pytest.fixture
def arena(table):
    return Arena(table)
