import pytest

from tests.support.mausritter.arena import Arena


@pytest.fixture
def arena(table):
    return Arena(table)
