import pytest

from tests.support.reading import saved
from tests.support.savage.factories import CharacterFactory


@pytest.fixture
def bracken(player):
    return CharacterFactory(player=player, fighting=8, guts=6)


@pytest.fixture
def otter(table, gm):
    saved(gm.submit("savage:add-animals", table.slug, kind="otter", wild="on"))
    return table.slug, 1
