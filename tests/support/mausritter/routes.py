"""The rows for its routes are in `tests/support/routes/table.py`, with the shared ones."""

from tests.support.routes.route import HIDDEN, OWNER, Route

CREATION = {}
ACT = Route("mausritter:nudge", "character stat", HIDDEN, OWNER, {"by": -1})


def furnish(world):
    return {"stat": "hp"}
