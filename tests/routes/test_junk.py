"""Every route, sent what no page would send."""

from zlib import crc32

from django.urls import reverse

from tests.support.routes.junk import JUNK, send
from tests.support.routes.route import HIDDEN, NEVER, in_every_game
from tests.support.stored import rolled_back

ANY_ACTION = ("action_key", "dice_earlier", "dice_faces", "dice_number", "dice_sides", "reroll")


def sweep(world, route, seed):
    args, data = world.args(route), world.data(route)
    person = world.stranger if route.args == "invite" else world.gm
    unchecked = [name for name in data if name.startswith("initial-")]
    turns = [[name] for name in data if name not in (*unchecked, *ANY_ACTION)]
    for names in [*turns, [*unchecked, *ANY_ACTION]]:
        junk = JUNK[(crc32(f"{route.name} {names[0]}".encode()) + seed) % len(JUNK)]
        reply = send(person, route, args, data | dict.fromkeys(names, junk))
        assert reply.status_code < 500, (route.name, names, ascii(junk)[:14])


@in_every_game
def test_junk_in_any_field_breaks_nothing(world, pytestconfig):
    """Each field has its turn, except that fields which no form checks share one.

    A turn gets one kind of junk, chosen by --junk-seed. Five seeds in a row send every kind.
    """
    seed = pytestconfig.getoption("junk_seed")
    world.gm.post("real-dice", world.parts["table"], on="on")
    for route in world.routes:
        if route.post in (NEVER, HIDDEN):
            continue
        with rolled_back():
            world.clear_the_way(route)
            sweep(world, route, seed)


@in_every_game
def test_junk_in_a_query_or_a_header_breaks_nothing(world):
    junk = "a\0b9" * 30
    headers = {"Wainscot-Regions": "sheet: sheet:x party:9 ??", "Wainscot-Since": "9" * 99}
    for route in world.routes:
        url = reverse(route.name, args=world.args(route))
        query = dict.fromkeys(("to", "choose", "search"), junk)
        assert world.gm.client.get(url, query, headers=headers).status_code < 500, route.name


def test_another_charset_cannot_bring_in_half_a_surrogate_pair(table, gm):
    body = b'--b\r\nContent-Disposition: form-data; name="text"\r\n\r\n+2AA-\r\n--b--\r\n'
    kind = "multipart/form-data; boundary=b; charset=utf-7"
    assert (
        gm.client.generic("POST", reverse("say", args=[table.slug]), body, kind).status_code < 500
    )
