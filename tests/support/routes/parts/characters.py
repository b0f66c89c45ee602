from tests.support.files.characters import text_of
from tests.support.routes.route import ANYONE, NEVER, SEATED, Route

HIRELING = text_of("foundry-system/veteran-hireling")
ROUTES = [
    Route("mausritter:import", "", ANYONE, ANYONE, {"text": HIRELING}),
    Route("mausritter:import", "table", SEATED, SEATED, {"text": HIRELING, "follows": "nobody"}),
    Route("mausritter:export", "mouse", SEATED, NEVER),
]


def furnish(table, parts):
    return {}
