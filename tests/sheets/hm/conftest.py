import pytest

from tests.sheets.hm.playing import HmTable


@pytest.fixture
def table(db):
    return HmTable()
