import pytest

from tests.sheets.mazerats.company import Player
from tests.sheets.mazerats.conftest import odo, table

__all__ = ["odo", "table"]


@pytest.fixture
def wyn(table, odo):
    return Player(table, "Ash", "Wyn")
