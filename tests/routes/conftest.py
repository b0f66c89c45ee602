import pytest

from tests.cast import Person, Table
from tests.routes.world import World


@pytest.fixture
def world(db):
    world = World()
    world.neighbour, world.stranger = Table("Next door").gm, Person()
    return world
