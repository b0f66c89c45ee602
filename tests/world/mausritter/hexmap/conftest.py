import pytest

from tests.world.mausritter.hexmap.land import Land


@pytest.fixture
def land(table):
    return Land(table)
