import pytest

from campaigns import joining
from campaigns.models import Knock
from tests.support.cast import Person
from tests.support.reading import errors, words
from tests.support.stored import nothing_changes


def knock(person, slug, name):
    return person.client.post(f"/again/{slug}/", {"name": name})


@pytest.mark.parametrize("route", ["party", "sheet"])
def test_a_lost_cookie_leads_from_the_404_back_to_the_seat(table, gm, player, sorrel, route):
    slug = table.slug if route == "party" else sorrel.character.slug
    lost = Person()
    turned_away = lost.open(route, slug)
    assert turned_away.status_code == 404
    assert f'href="/again/{slug}/">I already play here' in turned_away.text
    knock(lost, slug, "robin")
    assert "Waiting for the GM" in words(lost.open("knock-by-name", slug))
    gm.post("answer-knock", table.slug, Knock.objects.get().pk, on="on")
    assert lost.get("knock-by-name", slug)["HX-Redirect"] == f"/c/{table.slug}/mine/"
    assert lost.seat == player.seat


def test_an_outsider_learns_nothing_of_the_table(table, player):
    outsider = Person()

    def seen(slug):
        pages = [outsider.open("party", slug), outsider.open("knock-by-name", slug)]
        pages.append(knock(outsider, slug, "Nobody"))
        return [(page.status_code, words(page)) for page in pages]

    assert seen(table.slug) == seen("nosuchtable")
    knock(outsider, table.slug, "Robin")
    waiting = outsider.open("knock-by-name", table.slug).text
    assert table.campaign.invite_token not in waiting
    assert table.campaign.name not in waiting


def test_nobody_knocks_where_no_gm_could_answer(table):
    drifter, lost = Person().roll_solo("Drifter"), Person()
    with nothing_changes():
        for slug, name in ((table.slug, "GM"), (drifter.slug, "You")):
            assert "Nobody of that name" in errors(knock(lost, slug, name))["name"]


def test_knocks_by_address_leave_room_for_those_with_the_invite(table, player, monkeypatch):
    monkeypatch.setattr(joining, "MOST_UNINVITED_REQUESTS", 1)
    replies = [knock(Person(), table.slug, "Robin") for _ in range(2)]
    assert [reply.status_code for reply in replies] == [302, 422]
    Person().post("knock", table.campaign.invite_token, seat=player.seat.pk)
    assert Knock.objects.count() == 2


def test_a_missing_page_at_ones_own_table_offers_no_way_back(table, player):
    assert "I already play here" not in player.post("undo", table.slug, 999).text
