"""Every route, tried by everyone. A new route fails here until it has a row in ROUTES."""

from dataclasses import dataclass, field
from urllib.parse import urlencode

import pytest
from django.urls import URLResolver, get_resolver, reverse
from django.utils.regex_helper import normalize

from campaigns.links import issue_link
from campaigns.models import Knock
from tests.cast import Person, Table
from tests.reading import filled
from tests.stored import last_entry, rolled_back, rows

# A status for each of these people, in this order.
PEOPLE = ("gm", "owner", "fellow", "neighbour", "stranger")
ANYONE = (200, 200, 200, 200, 200)
SEATED = (200, 200, 200, 404, 404)
OWNER = (200, 200, 403, 404, 404)
GM = (200, 403, 403, 404, 404)
SENT_ON = (302, 302, 302, 302, 302)
NEVER = (405, 405, 405, 405, 405)
HIDDEN = (405, 405, 405, 404, 404)


@dataclass
class Route:
    """`args` and any value in `data` that starts with $ name parts of the `World`."""

    name: str
    args: str
    get: tuple
    post: tuple
    data: dict = field(default_factory=dict)


CARD = "table carrier torches"
PAPER = {"name": "Pip", "str": 9, "dex": 9, "wil": 9, "hp": 3}
ROUTES = [
    Route("healthz", "", ANYONE, NEVER),
    Route("home", "", ANYONE, SENT_ON, {"name": "Another"}),
    Route("join", "invite", (302, 302, 302, 200, 200), SENT_ON, {"name": "Wren"}),
    Route("knock", "invite", ANYONE, (200, 200, 200, 302, 302), {"seat": "$seat"}),
    Route("private-link", "link", (200, 302, 200, 200, 200), SENT_ON),
    Route("table", "table", SEATED, NEVER),
    Route("rename-campaign", "table", GM, GM, {"name": "Another"}),
    Route("archive-campaign", "table", HIDDEN, GM, {"on": "on"}),
    Route("delete-campaign", "table", GM, GM),
    Route("restore-campaign", "table", HIDDEN, GM),
    Route("invite", "table", SEATED, NEVER),
    Route("change-invite", "table", GM, GM),
    Route("answer-knock", "table knock", HIDDEN, GM, {"on": "on"}),
    Route("new-link", "table", NEVER, SEATED),
    Route("rename-seat", "table", SEATED, SEATED, {"name": "Wren"}),
    Route("real-dice", "table", HIDDEN, SEATED, {"on": "on"}),
    Route("remove-seat", "table seat", OWNER, OWNER),
    Route("revoke-links", "table seat", OWNER, OWNER),
    Route("set-role", "table seat", GM, GM, {"role": "gm"}),
    Route("say", "table", HIDDEN, SEATED, {"text": "Hello", "secret": "on"}),
    Route("earlier", "table entry", SEATED, NEVER),
    Route("undo", "table entry", HIDDEN, OWNER),
    Route("catch-up", "table", SEATED, NEVER),
    Route("party", "table", SEATED, NEVER),
    Route("my-character", "table", (302, 302, 302, 404, 404), NEVER),
    Route("roster", "table", SEATED, NEVER),
    Route("bring", "table", SEATED, (422, 200, 422, 404, 404), {"character": "$solo"}),
    Route("sheet", "mouse", SEATED, NEVER),
    Route("notes", "mouse", HIDDEN, OWNER, {"part": "notes", "base": "", "text": "Hello"}),
    Route("status", "mouse", OWNER, OWNER, {"status": "home"}),
    Route("hand-over", "mouse", GM, GM, {"seat": "$other_seat"}),
    Route("choose-table", "mouse", OWNER, HIDDEN),
    Route("delete-character", "mouse", OWNER, OWNER),
    Route("restore-character", "mouse", HIDDEN, OWNER),
    Route("mausritter:portrait", "colour pattern detail", ANYONE, NEVER),
    Route("mausritter:roll", "", ANYONE, ANYONE),
    Route("mausritter:roll", "table", SEATED, SEATED),
    Route("mausritter:paper", "", ANYONE, ANYONE, PAPER),
    Route("mausritter:paper", "table", SEATED, SEATED, PAPER),
    Route("mausritter:catalogue", "table", SEATED, OWNER, {"to": "$carrier", "key": "net"}),
    Route("mausritter:new-item", "table", SEATED, OWNER, {"to": "$carrier", "name": "Key"}),
    Route("mausritter:new-condition", "table", SEATED, OWNER, {"to": "$carrier", "name": "Wet"}),
    Route("mausritter:rest-party", "table", GM, GM),
    Route("mausritter:award", "table", GM, GM, {"xp": 5}),
    Route("mausritter:pips", "table carrier", OWNER, OWNER, {"pips": 5}),
    Route("mausritter:pass-pips", "table carrier", OWNER, OWNER, {"amount": 5}),
    Route("mausritter:move", CARD, HIDDEN, OWNER, {"to": "$carrier", "at": "pack-6"}),
    Route("mausritter:turn", "table carrier spear", HIDDEN, OWNER),
    Route("mausritter:give", CARD, OWNER, HIDDEN),
    Route("mausritter:mark", CARD, HIDDEN, OWNER, {"dots": 1}),
    Route("mausritter:eat-card", "table carrier rations", HIDDEN, OWNER),
    Route("mausritter:edit-card", CARD, OWNER, OWNER, {"name": "Candles"}),
    Route("mausritter:clear", "table carrier hungry", HIDDEN, OWNER),
    Route("mausritter:discard", CARD, HIDDEN, OWNER),
    Route("mausritter:save", "mouse stat", HIDDEN, OWNER, {"edge": "advantage"}),
    Route("mausritter:score", "mouse stat", OWNER, OWNER, {"current": 5}),
    Route("mausritter:nudge", "mouse stat", HIDDEN, OWNER, {"by": -1}),
    Route("mausritter:damage", "mouse", OWNER, OWNER, {"amount": 1}),
    Route("mausritter:tend", "mouse", HIDDEN, OWNER),
    Route("mausritter:rest", "mouse", OWNER, OWNER),
    Route("mausritter:eat", "mouse", HIDDEN, OWNER),
    Route("mausritter:experience", "mouse", OWNER, OWNER, {"xp": 5}),
    Route("mausritter:level-up", "mouse", OWNER, OWNER),
    Route("mausritter:details", "mouse", OWNER, OWNER, {"name": "Dock"}),
    Route("mausritter:more", "mouse", OWNER, HIDDEN),
]


class World:
    """A table at which every route has something to work on."""

    def __init__(self):
        table = Table()
        self.gm, self.owner, self.fellow = table.gm, table.join("Robin"), table.join("Ash")
        seat = self.owner.seat
        places = {"pack-1": "spear", "pack-2": "torches", "pack-3": "rations", "body-1": "hungry"}
        mouse = table.add_mouse(self.owner, "Sorrel", places, pips=20, xp=1000, HP=(3, 6))
        mouse.row.footing = "down"
        mouse.row.save()
        self.owner.post("mausritter:mark", *table.card(mouse, "pack-2"), dots=1)
        self.parts = {
            "table": table.slug,
            "invite": table.campaign.invite_token,
            "link": issue_link(seat),
            "seat": seat.pk,
            "other_seat": self.fellow.seat.pk,
            "knock": Knock.objects.create(seat=seat, browser="lost").pk,
            "entry": last_entry().pk,
            "mouse": mouse.character.slug,
            "carrier": mouse.id,
            "solo": self.owner.roll_solo("Drifter").slug,
            **{card.face.key: card.id for card in mouse.inventory.cards},
            **{"stat": "dex", "colour": "tan", "pattern": "solid", "detail": "plain"},
        }

    def args(self, route, **swapped):
        return [(self.parts | swapped)[part] for part in route.args.split()]

    def data(self, route, **swapped):
        """The route's own form as the GM is shown it, with the row's data typed in."""
        shown = self.gm.get(route.name, *self.args(route))
        form = filled(shown) if shown.status_code == 200 else {}
        parts = self.parts | swapped
        return {name: value for name, value in form.items() if name != "csrfmiddlewaretoken"} | {
            name: parts[value[1:]] if str(value).startswith("$") else value
            for name, value in route.data.items()
        }


@pytest.fixture
def world(db):
    world = World()
    world.neighbour, world.stranger = Table("Next door").gm, Person()
    return world


def walk(patterns, prefix="", arguments=0):
    for each in patterns:
        ((_, names),) = normalize(each.pattern.regex.pattern)
        if isinstance(each, URLResolver):
            inner = f"{prefix}{each.namespace}:" if each.namespace else prefix
            yield from walk(each.url_patterns, inner, arguments + len(names))
        else:
            yield f"{prefix}{each.name}", arguments + len(names)


def test_the_table_has_one_row_for_each_route():
    listed = [(route.name, len(route.args.split())) for route in ROUTES]
    assert sorted(listed) == sorted(walk(get_resolver().url_patterns))


def test_who_may_get_and_that_it_changes_nothing(world):
    before = rows()
    for route in ROUTES:
        replies = [getattr(world, who).get(route.name, *world.args(route)) for who in PEOPLE]
        assert tuple(reply.status_code for reply in replies) == route.get, route.name
        assert rows() == before, route.name


def test_who_may_post_and_that_a_denial_changes_nothing(world):
    before = rows()
    for route in ROUTES:
        args, data = world.args(route), world.data(route)
        for who, expected in zip(PEOPLE, route.post, strict=True):
            with rolled_back():
                reply = getattr(world, who).post(route.name, *args, **data)
                assert reply.status_code == expected, (route.name, who)
                assert expected < 400 or rows() == before, (route.name, who)


def test_a_preview_shows_no_more_than_a_get_and_changes_nothing(world):
    before = rows()
    for route in ROUTES:
        if route.get in (OWNER, GM) and route.post == route.get:
            args, data = world.args(route), world.data(route)
            for who, expected in zip(PEOPLE, route.get, strict=True):
                reply = getattr(world, who).post(route.name, *args, **data, preview=1)
                assert reply.status_code == expected, (route.name, who)
            assert rows() == before, route.name


def test_ids_from_another_campaign_do_nothing(db):
    ours, theirs = World(), World()
    ids = {"seat", "other_seat", "knock", "entry", "carrier", "solo"}
    ids |= {"torches", "spear", "rations", "hungry"}
    before = rows()
    for route in ROUTES:
        named = {*route.args.split(), *(str(value)[1:] for value in route.data.values())} & ids
        if route.post == NEVER or route.name == "knock":
            continue
        for chosen in {frozenset(named), *(frozenset([one]) for one in named)} - {frozenset()}:
            swapped = {part: theirs.parts[part] for part in chosen}
            args, data = ours.args(route, **swapped), ours.data(route, **swapped)
            reply = ours.gm.post(route.name, *args, **data)
            assert reply.status_code in (404, 405, 422), (route.name, chosen)
            assert rows() == before, (route.name, chosen)
    assert (
        Person().post("knock", ours.parts["invite"], seat=theirs.parts["seat"]).status_code == 200
    )
    assert rows() == before


def test_an_id_too_large_for_the_database_is_just_not_found(world):
    for route in ROUTES:
        for part in route.args.split():
            if isinstance(world.parts[part], int):
                for ask in (world.gm.get, world.gm.post):
                    reply = ask(route.name, *world.args(route, **{part: 10**30}))
                    assert reply.status_code < 500, (route.name, part)


# The bytes end in half of a surrogate pair, which is not UTF-8.
JUNK = [None, "a\0b", "9" * 12, "-" + "9" * 5000, ["1", b"1.5e3 \xed\xa0\x80"]]
ANY_ACTION = ("action_key", "dice_earlier", "dice_faces", "dice_number", "dice_sides", "reroll")


def send(person, route, args, data):
    body = urlencode({name: value for name, value in data.items() if value is not None}, doseq=True)
    with rolled_back():
        return person.client.post(
            reverse(route.name, args=args),
            body,
            content_type="application/x-www-form-urlencoded",
            headers={"HX-Request": "true"},
        )


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: ascii(junk)[:14])
def test_junk_in_any_field_breaks_nothing(world, junk):
    """Each field has its turn, except that fields which no form checks share one."""
    world.gm.post("real-dice", world.parts["table"], on="on")
    for route in ROUTES:
        if route.post in (NEVER, HIDDEN):
            continue
        args, data = world.args(route), world.data(route)
        person = world.stranger if route.args == "invite" else world.gm
        unchecked = [name for name in data if name.startswith("initial-")]
        turns = [[name] for name in data if name not in (*unchecked, *ANY_ACTION)]
        for names in [*turns, [*unchecked, *ANY_ACTION]]:
            reply = send(person, route, args, data | dict.fromkeys(names, junk))
            assert reply.status_code < 500, (route.name, names)


def test_junk_in_a_query_or_a_header_breaks_nothing(world):
    junk = "a\0b9" * 30
    headers = {"Wainscot-Regions": "sheet: sheet:x party:9 ??", "Wainscot-Since": "9" * 99}
    for route in ROUTES:
        url = reverse(route.name, args=world.args(route))
        query = dict.fromkeys(("to", "choose", "search"), junk)
        assert world.gm.client.get(url, query, headers=headers).status_code < 500, route.name


def test_another_charset_cannot_bring_in_half_a_surrogate_pair(table, gm):
    body = b'--b\r\nContent-Disposition: form-data; name="text"\r\n\r\n+2AA-\r\n--b--\r\n'
    kind = "multipart/form-data; boundary=b; charset=utf-7"
    assert (
        gm.client.generic("POST", reverse("say", args=[table.slug]), body, kind).status_code < 500
    )
