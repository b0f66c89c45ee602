ROUTES = []


def furnish(table, parts):
    return {}
