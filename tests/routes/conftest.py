import pytest

from campaigns import registry
from tests.cast import Person, Table
from tests.games.world import GameWorld
from tests.routes.world import World

in_every_game = pytest.mark.parametrize("world", registry.games, indirect=True)


@pytest.fixture
def world(db, request):
    game = getattr(request, "param", "mausritter")
    world = World() if game == "mausritter" else GameWorld(game)
    world.neighbour, world.stranger = Table("Next door", game).gm, Person()
    return world


@pytest.fixture
def regions(world):
    """Every region that is registered, with each kind of subject."""
    game = world.gm.seat.campaign.game
    return tuple(
        f"{region.name}:{subject}" if subject else region.name
        for each in registry.furniture_of(game)
        for region in each.regions
        for subject in dict.fromkeys(["", *world.subjects, *(region.subjects or ())])
    )
