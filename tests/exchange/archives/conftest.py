import pytest

from sheets.models import Portrait
from tests.routes.world import World
from world.mausritter.lore.models import Lore


@pytest.fixture
def world(db):
    """The routes' own, without the stand-ins that play could not have made."""
    world = World()
    Portrait.objects.all().delete()
    Lore.objects.filter(parts={}).update(parts=Lore.objects.get(pk=world.parts["lore"]).parts)
    return world
