import pytest

from tests.support.hm.playing import HmTable


@pytest.fixture
def table(db):
    return HmTable()
