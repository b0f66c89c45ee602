import pytest

from tests.world.mouseguard.outpost import Outpost


@pytest.fixture
def table(db):
    return Outpost()
