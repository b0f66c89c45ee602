from tests.support.routes.route import ANYONE, NEVER, SEATED, Route

ROUTES = [
    Route("export-campaign", "table", SEATED, NEVER),
    Route("import-campaign", "", ANYONE, (422,) * 5),
]


def furnish(table, parts):
    return {}
