import re

from campaigns.models import Knock
from tests.support.cast import Person, by_link
from tests.support.reading import words
from tests.support.stored import nothing_changes, rows


def link_of(person):
    reply = person.post("new-link", person.seat.campaign.slug)
    return re.search(r'value="[^"]*/seat/([\w-]+)/"', reply.text)[1]


def test_a_link_is_long_and_stored_only_as_a_hash(player):
    token = link_of(player)
    assert len(token) == 24
    assert token not in str(rows())


def test_opening_only_offers_the_seat_and_a_post_takes_it(table, player):
    token, phone = link_of(player), Person()
    with nothing_changes():
        assert "This link is for the seat of Robin." in words(phone.open("private-link", token))
    assert phone.post("private-link", token).url == f"/c/{table.slug}/mine/"
    assert phone.seat == player.seat


def test_it_replaces_a_players_seat_but_never_a_gms(gm, player, fellow):
    token = link_of(player)
    with nothing_changes():
        gm.post("private-link", token)
    fellow.post("private-link", token)
    assert (gm.seat.name, fellow.seat.name) == ("GM", "Robin")


def test_it_withdraws_that_browsers_knock(table, player):
    lost = Person()
    lost.post("knock", table.campaign.invite_token, seat=player.seat.pk)
    lost.post("private-link", link_of(player))
    assert not Knock.objects.exists()


def test_ending_links_signs_out_who_came_by_them_except_the_asker(table, player):
    token = link_of(player)
    phone, thief = by_link(token), by_link(token)
    phone.post("revoke-links", table.slug, player.seat.pk)
    statuses = [who.open("party", table.slug).status_code for who in (player, phone, thief)]
    assert statuses == [200, 200, 404]
    assert thief.open("private-link", token).status_code == 404


def test_only_a_gms_link_outlives_deletion(table, gm, player):
    gms, players = link_of(gm), link_of(player)
    gm.post("delete-campaign", table.slug)
    assert Person().open("private-link", players).status_code == 404
    by_link(gms).post("restore-campaign", table.slug)
    assert table.campaign.deleted_at is None
