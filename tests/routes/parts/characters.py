from tests.exchange.character_files import text_of
from tests.routes.route import ANYONE, NEVER, SEATED, Route

HIRELING = text_of("foundry-system/veteran-hireling")
ROUTES = [
    Route("mausritter:import", "", ANYONE, ANYONE, {"text": HIRELING}),
    Route("mausritter:import", "table", SEATED, SEATED, {"text": HIRELING, "follows": "nobody"}),
    Route("mausritter:export", "mouse", SEATED, NEVER),
]


def furnish(table, parts):
    return {}
