from itertools import product

import pytest

from campaigns import registry
from tests.cast import Person, Table
from tests.routes.world import World


@pytest.fixture
def world(db):
    world = World()
    world.neighbour, world.stranger = Table("Next door").gm, Person()
    return world


@pytest.fixture
def regions(world):
    """Every region that is registered, with each kind of subject."""
    game = world.gm.seat.campaign.game
    names = [region.name for each in registry.furniture_of(game) for region in each.regions]
    subjects = ["", "full", *(world.parts[part] for part in ("mouse", "lore", "secret_page"))]
    return tuple(f"{name}:{it}" if it else name for name, it in product(names, subjects))
