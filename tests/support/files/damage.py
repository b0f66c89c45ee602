"""A sound file of every format that is read, and ways to damage one."""

import json
from copy import deepcopy

from sheets.files.records import envelope
from tests.support.files.campaigns import RELEASED, put
from tests.support.files.characters import SAMPLES, json_of

CAMPAIGNS = {game: json.loads(path.read_bytes()) for game, path in RELEASED.items()}
CHARACTERS = {
    game: envelope("character", game) | {"character": document["characters"][0]}
    for game, document in CAMPAIGNS.items()
}
FORMATS = {
    **{f"{game} campaign": document for game, document in CAMPAIGNS.items()},
    **{f"{game} character": document for game, document in CHARACTERS.items()},
    **{name: json_of(name) for name in SAMPLES if name.endswith("/veteran")},
}


def places(value, way=()):
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*way, step), inner
            yield from places(inner, (*way, step))


def by_field(document):
    """Places that differ only in their indexes, so that long lists get no more than their share."""
    found = {}
    for place, value in places(document):
        field = tuple(step if isinstance(step, str) else None for step in place)
        found.setdefault(field, []).append((place, value))
    return list(found.values())


def with_value(document, place, value):
    put(document := deepcopy(document), place, value)
    return json.dumps(document, separators=(",", ":")).encode()


def flooded(value, count):
    """A list or an object, with so many things in it that do not belong."""
    if isinstance(value, list):
        return [None] * count
    return value | dict.fromkeys(map(str, range(count)))
