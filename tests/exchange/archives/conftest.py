import pytest

from sheets.models import Portrait
from tests.games.world import GameWorld
from tests.routes.world import World
from world.mausritter.lore.models import Lore


@pytest.fixture
def world(db, request):
    """The routes' own, without the stand-ins that play could not have made."""
    if (game := getattr(request, "param", "mausritter")) != "mausritter":
        return GameWorld(game)
    world = World()
    Portrait.objects.all().delete()
    Lore.objects.filter(parts={}).update(parts=Lore.objects.get(pk=world.parts["lore"]).parts)
    return world
