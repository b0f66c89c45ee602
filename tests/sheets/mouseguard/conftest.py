import pytest

from tests.support.mouseguard.factories import OutpostFactory


@pytest.fixture
def table(db):
    return OutpostFactory()
