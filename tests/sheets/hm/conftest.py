import pytest

from rules.hm.mouse import Drive
from tests.support.hm.factories import HmTableFactory
from tests.support.reading import saved


@pytest.fixture
def table(db):
    return HmTableFactory()


@pytest.fixture
def rat(table):
    saved(table.gm.submit("hm:add-foe", table.slug, name="Rat", dice=3, rating=2))


@pytest.fixture
def three_drives(db):
    """A table at which Teasel has three Drives of one point each."""
    return HmTableFactory(teasel__drives=(Drive("Kin"), Drive("Gold"), Drive("Fame")))
