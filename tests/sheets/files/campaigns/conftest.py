import pytest

from sheets.mausritter.gm.lore.models import Lore
from sheets.models import Portrait
from tests.support.routes.game_world import GameWorld
from tests.support.routes.world import World


@pytest.fixture
def world(db, request):
    """The routes' own, without the stand-ins that play could not have made."""
    if (game := getattr(request, "param", "mausritter")) != "mausritter":
        return GameWorld(game)
    world = World()
    Portrait.objects.all().delete()
    Lore.objects.filter(parts={}).update(parts=Lore.objects.get(pk=world.parts["lore"]).parts)
    return world
