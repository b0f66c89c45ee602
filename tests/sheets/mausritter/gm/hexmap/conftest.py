import pytest

from tests.support.mausritter.land import Land


@pytest.fixture
def land(table):
    return Land(table)
