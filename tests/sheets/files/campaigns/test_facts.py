"""Whatever play can write, a file can bring back."""

import json

from tests.support.files.campaigns import checked, written
from tests.support.routes.route import NEVER, in_every_game
from tests.support.stored import last_entry, rolled_back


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
