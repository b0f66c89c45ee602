"""Whatever play can write, a file can bring back."""

import json

import pytest

from exchange.archives.facts import SHARED_FACTS
from exchange.archives.sections import shares
from tests.campaigns.test_wording import emitted
from tests.exchange.archives.files import checked, written
from tests.routes.conftest import in_every_game
from tests.routes.route import NEVER
from tests.stored import last_entry, rolled_back


@pytest.mark.parametrize("game", shares)
def test_every_kind_of_event_has_its_facts_declared(game):
    declared = SHARED_FACTS | shares[game].facts
    assert {(kind, frozenset(shape.model_fields)) for kind, shape in declared.items()} == set(
        emitted(game)
    )


@in_every_game
def test_what_any_route_writes_passes_the_checks_unchanged(world):
    seat, start = world.gm.seat, last_entry()
    for route in (route for route in world.routes if route.post != NEVER):
        with rolled_back():
            world.clear_the_way(route)
            world.perform(route)
            if last_entry() != start:
                file = written(seat)
                log = next(found for it, found in checked(file).sections if it.name == "log")
                assert [*log][-1]["events"] == json.loads(file)["log"][-1]["events"], route.name
