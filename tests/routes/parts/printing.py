from sheets.models import Portrait
from tests.routes.route import HIDDEN, NEVER, OWNER, SEATED, Route

ROUTES = [
    Route("picture", "mouse picture", SEATED, NEVER),
    Route("upload-picture", "mouse", OWNER, (422, 422, 403, 404, 404)),
    Route("remove-picture", "mouse", HIDDEN, OWNER),
]


def furnish(table, parts):
    character = table.member(parts["mouse"]).character
    return {"picture": Portrait.objects.create(character=character, image=b"RIFF").slug}
