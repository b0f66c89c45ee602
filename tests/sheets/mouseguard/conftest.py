import pytest

from tests.support.mouseguard.outpost import Outpost


@pytest.fixture
def table(db):
    return Outpost()
