"""A row in the table of routes, and the base of the worlds in which those rows are tried."""

from dataclasses import dataclass, field

import pytest

from campaigns import registry
from tests.support.reading import filled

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
    """`get` and `post` are the statuses that PEOPLE get. With no dialog, `get` is HIDDEN.

    `args` and any value in `data` that starts with $ name parts of the `World`.
    """

    name: str
    args: str
    get: tuple
    post: tuple
    data: dict = field(default_factory=dict)


in_every_game = pytest.mark.parametrize("world", registry.games, indirect=True)


class Stage:
    """It has a `gm`, the `parts` that rows of the table of routes name, and regions' `subjects`."""

    def args(self, route, **swapped):
        return [(self.parts | swapped)[part] for part in route.args.split()]

    def data(self, route, **swapped):
        """The route's own form as the GM is shown it, with the row's data typed in."""
        shown = self.gm.get(route.name, *self.args(route))
        form = filled(shown) if shown.status_code == 200 and not shown.streaming else {}
        parts = self.parts | swapped
        return {name: value for name, value in form.items() if name != "csrfmiddlewaretoken"} | {
            name: parts[value[1:]] if str(value).startswith("$") else value
            for name, value in route.data.items()
        }

    def perform(self, route):
        return self.gm.post(route.name, *self.args(route), **self.data(route))

    def clear_the_way(self, route):
        """End whatever is under way at the table that would refuse it."""
