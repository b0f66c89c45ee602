from sheets.models import Portrait
from tests.support.routes.route import GM, HIDDEN, NEVER, OWNER, SEATED, Route

ROUTES = [
    Route("picture", "mouse picture", SEATED, NEVER),
    Route("upload-picture", "mouse", OWNER, (422, 422, 403, 404, 404)),
    Route("remove-picture", "mouse", HIDDEN, OWNER),
    Route("print-sheet", "mouse", SEATED, NEVER),
    Route("print-party", "table", GM, NEVER),
    Route("mausritter:print-own-cards", "mouse", SEATED, NEVER),
    Route("mausritter:print-cards", "table", GM, NEVER),
]


def furnish(table, parts):
    character = table.member(parts["mouse"]).character
    return {"picture": Portrait.objects.create(character=character, image=b"RIFF").slug}
