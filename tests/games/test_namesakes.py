"""Two characters of one name, in the games that keep documents."""

import pytest

from campaigns import registry
from tests.support.reading import filled, saved, words
from tests.support.routes.game_world import GameWorld
from tests.support.stored import last_entry


@pytest.fixture(params=[game for game in registry.games if game != "mausritter"])
def world(db, request):
    world = GameWorld(request.param)
    saved(world.fellow.submit(f"{world.game}:details", world.burr.slug, name="Sorrel"))
    return world


def name_of(character):
    character.refresh_from_db()
    return character.name


def test_the_log_tells_them_apart_and_the_name_stays_as_typed(world):
    saved(world.act(world.owner))

    assert "Sorrel (Robin)" in str(last_entry().events)
    assert "Sorrel (Robin)" in words(world.fellow.catch_up(world.table.slug))
    assert name_of(world.sorrel) == "Sorrel"
    assert "(Robin)" not in world.owner.open(f"{world.game}:export", world.sorrel.slug).text


def test_the_name_is_edited_without_its_mark_and_can_be_changed_to_it(world):
    details = f"{world.game}:details", world.sorrel.slug
    assert filled(world.owner.get(*details))["name"] == ["Sorrel"]

    saved(world.owner.submit(*details, name="Sorrel (Robin)"))

    assert name_of(world.sorrel) == "Sorrel (Robin)"
