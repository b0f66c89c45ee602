"""A row in the table of routes."""

from dataclasses import dataclass, field

import pytest

from campaigns import registry

# A status for each of these people, in this order.
PEOPLE = ("gm", "owner", "fellow", "neighbour", "stranger")
ANYONE = (200, 200, 200, 200, 200)
SEATED = (200, 200, 200, 404, 404)
OWNER = (200, 200, 403, 404, 404)
GM = (200, 403, 403, 404, 404)
# For what the state of the table refuses, once the right to it is settled.
GM_REFUSED = (422, 403, 403, 404, 404)
OWNER_REFUSED = (422, 422, 403, 404, 404)
SENT_ON = (302, 302, 302, 302, 302)
NEVER = (405, 405, 405, 405, 405)
HIDDEN = (405, 405, 405, 404, 404)


@dataclass
class Route:
    """`args` and any value in `data` that starts with $ name parts of the `World`."""

    name: str
    args: str
    get: tuple
    post: tuple
    data: dict = field(default_factory=dict)


in_every_game = pytest.mark.parametrize("world", registry.games, indirect=True)
