"""Its routes are in `tests/routes`, with those that every game shares."""

from tests.support.routes.route import HIDDEN, OWNER, Route

CREATION = {}
ACT = Route("mausritter:nudge", "character stat", HIDDEN, OWNER, {"by": -1})
ROUTES = []


def furnish(world):
    return {"stat": "hp"}
