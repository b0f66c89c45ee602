import pytest

from campaigns import registry
from tests.support.cast import Person
from tests.support.factories import TableFactory
from tests.support.routes.game_world import GameWorld
from tests.support.routes.world import World


@pytest.fixture
def world(db, request):
    game = getattr(request, "param", "mausritter")
    world = World() if game == "mausritter" else GameWorld(game)
    world.neighbour, world.stranger = TableFactory(name="Next door", game=game).gm, Person()
    return world


@pytest.fixture
def regions(world):
    """Every region that is registered, with each kind of subject."""
    game = world.gm.seat.campaign.game
    return tuple(
        f"{region.name}:{subject}" if subject else region.name
        for each in registry.features_of(game)
        for region in each.regions
        for subject in dict.fromkeys(["", *world.subjects, *(region.subjects or ())])
    )
