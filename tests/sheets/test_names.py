from html import unescape

import pytest

from tests.support.cast import Person
from tests.support.factories import PlayerFactory, TableFactory
from tests.support.reading import filled, saved
from tests.support.routes.secrets import plant
from tests.support.routes.table import ROUTES
from tests.support.routes.world import World
from tests.support.stored import last_entry

HOSTILE = """<u>"Bob' &amp; %(who)s {{7*7}}</u>"""


@pytest.mark.parametrize("name", ["Żaneta Mýša", "Мышка", "ねずみ", "<b>Bob</b>", "W" * 80])
def test_a_name_is_shown_as_typed(db, name):
    table = TableFactory()
    player = PlayerFactory(table=table, name="Robin")
    player.submit("mausritter:roll", table.slug, name=name)
    slug = player.seat.characters.get(name=name).slug
    for route, *args in [("home",), ("party", table.slug), ("roster", table.slug), ("sheet", slug)]:
        assert name.replace("<", "&lt;").replace(">", "&gt;") in player.open(route, *args).text


def test_markup_is_text_on_every_page_and_in_every_reply(db):
    world = World()
    gm, owner, parts = world.gm, world.owner, world.parts
    table, mouse, carrier = parts["table"], parts["mouse"], parts["carrier"]
    saved(gm.post("rename-campaign", table, name=HOSTILE))
    saved(owner.post("rename-seat", table, name=HOSTILE))
    for slug in (mouse, parts["solo"]):
        saved(owner.submit("mausritter:details", slug, name=HOSTILE, background=HOSTILE))
    for key in ("torches", "spear", "rations", "hungry"):
        card = (table, carrier, parts[key])
        saved(owner.submit("mausritter:edit-card", *card, name=HOSTILE, note=HOSTILE))
    for part in ("notes", "private_notes"):
        saved(owner.post("notes", mouse, part=part, text=f"</textarea>{HOSTILE}"))
    saved(owner.post("say", table, text=f"/roll d6 # {HOSTILE}"))
    saved(owner.submit("mausritter:new-condition", table, to=carrier, name=HOSTILE, hinders="dex"))
    plant(gm.seat.campaign, ending="<u>")
    parts["entry"] = last_entry().pk
    replies = [
        owner.open("home"),
        owner.get("bring", table),
        Person().open("knock", parts["invite"]),
    ]
    for route in ROUTES:
        args = world.args(route)
        replies += [gm.get(route.name, *args), world.fellow.get(route.name, *args)]
    for name in ("undo", "mausritter:save", "mausritter:eat", "mausritter:discard"):
        (route,) = (route for route in ROUTES if route.name == name)
        replies.append(gm.post(name, *world.args(route)))
    for reply in replies:
        if reply.get("Content-Disposition", "").startswith("attachment"):
            assert reply["Content-Type"].startswith("application/json")
            continue
        assert "<u>" not in reply.text, reply.request["PATH_INFO"]
        assert "&lt;u&gt;" not in unescape(reply.text), "escaped twice"
    assert filled(owner.get("mausritter:details", mouse))["name"] == [HOSTILE]
