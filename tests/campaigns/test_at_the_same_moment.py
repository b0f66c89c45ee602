"""Requests that really overlap, each on a thread and a connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from campaigns.models import Campaign, Seat
from sheets.mausritter.models import Card
from tests.support.cast import Person
from tests.support.reading import words
from tests.support.stored import score

pytestmark = pytest.mark.django_db(transaction=True)


def together(*requests):
    start = Barrier(len(requests))

    def send(request):
        try:
            connection.ensure_connection()
            start.wait(10)
            return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def test_two_take_one_card_from_the_stash(table, gm, player, fellow, sorrel, burr):
    stash = table.party.stash
    gm.post("mausritter:catalogue", table.slug, to=stash.id, key="lens")
    lens = table.card(stash, "stash")
    replies = together(
        partial(player.post, "mausritter:move", *lens, to=sorrel.id),
        partial(fellow.post, "mausritter:move", *lens, to=burr.id),
    )
    statuses = [reply.status_code for reply in replies]
    assert sorted(statuses) == [200, 422]
    assert "Someone got there first." in words(replies[statuses.index(422)])
    assert Card.objects.get(key="lens").carrier_id == (sorrel, burr)[statuses.index(200)].id


def test_two_presses_of_minus_one_take_two(table, gm, player, sorrel):
    nudge = ("mausritter:nudge", sorrel.character.slug, "hp")
    together(partial(gm.post, *nudge, by=-1), partial(player.post, *nudge, by=-1))
    assert score(table, sorrel, "HP") == (4, 6)


def test_two_edits_of_one_note_are_both_kept(table, gm, player, sorrel):
    note = ("notes", sorrel.character.slug)
    together(
        partial(gm.post, *note, part="notes", base="", text="Owes the frog"),
        partial(player.post, *note, part="notes", base="", text="Fears owls"),
    )
    assert sorted(table.again(sorrel).character.notes.split("\n")) == [
        "Fears owls",
        "Owes the frog",
    ]


def test_a_double_click_applies_once(table, player, sorrel):
    hit = partial(player.post, "mausritter:damage", sorrel.character.slug, amount=2, action_key="k")
    together(hit, hit)
    assert score(table, sorrel, "HP") == (4, 6)


def test_a_double_click_starts_one_campaign():
    start = partial(Person().post, "home", name="Oak", action_key="k")
    assert len({reply.url for reply in together(start, start)}) == 1
    assert Campaign.objects.count() == 1


def test_a_double_click_takes_one_seat(table):
    join = partial(Person().post, "join", table.campaign.invite_token, name="Wren")
    assert [reply.status_code for reply in together(join, join)] == [302, 302]
    assert Seat.objects.filter(name="Wren").count() == 1


def test_a_dialog_is_drawn_from_one_moment(table, gm, player, sorrel):
    """It hangs if cards load in `functools.cached_property`, which on 3.11 locks every instance."""
    card = table.card(sorrel, "pack-2")
    replies = []

    def discard_before_the_cards_are_read(execute, statement, *rest):
        if "FROM mausritter_card" in statement and not replies:
            replies.extend(together(partial(gm.post, "mausritter:discard", *card)))
        return execute(statement, *rest)

    with connection.execute_wrapper(discard_before_the_cards_are_read):
        dialog = player.get("mausritter:give", *card)
    assert [reply.status_code for reply in (*replies, dialog)] == [200, 200]
