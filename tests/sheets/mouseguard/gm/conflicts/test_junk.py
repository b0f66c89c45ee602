"""The table of routes meets one stage of a conflict. These are the forms of the others."""

from itertools import product

import pytest

from tests.support.reading import filled, saved
from tests.support.routes.junk import JUNK, send
from tests.support.routes.route import SEATED, Route


def quiet(table):
    return [("start-conflict", table.slug)]


def mustered(table):
    table.begin()
    return [("their-disposition", table.slug), ("disposition", table.burr)]


def revealed(table):
    table.engage()
    table.reveal("attack", "attack", actor=1)
    return [("roll-action", table.burr), ("roll-plainly", table.slug, "opposition")]


def outmanoeuvred(table):
    table.engage()
    table.reveal("manoeuvre", "manoeuvre")
    saved(table.press(table.gm, "quick-action", table.sorrel, faces="1 1 1 1 1"))
    saved(table.press(table.gm, "roll-plainly", "opposition", faces="6 6 6"))
    return [("spend-manoeuvre", table.slug, "opposition")]


@pytest.mark.parametrize("stage", [quiet, mustered, revealed, outmanoeuvred])
def test_junk_in_any_field_breaks_nothing(table, stage):
    for name, *args in stage(table):
        route = Route(f"mouseguard:{name}", "", SEATED, SEATED)
        data = filled(table.gm.get(route.name, *args))
        assert data
        for field, junk in product(data, JUNK):
            assert send(table.gm, route, args, data | {field: junk}).status_code < 500, field
