"""Seats, and the ways into them."""

from campaigns.links import issue_link
from campaigns.models import Knock
from tests.support.cast import Person
from tests.support.factories import PlayerFactory
from tests.support.files.campaigns import exported, upload
from tests.support.reading import errors, refusal, saved
from tests.support.stored import nothing_changes


def test_a_full_table_has_room_again_when_a_seat_is_removed(monkeypatch, table, gm, player):
    monkeypatch.setattr("campaigns.seats.MOST_SEATS", 2)
    with nothing_changes():
        reply = Person().post("join", table.campaign.invite_token, name="Wren")
    assert "This table is full: it has 2 seats." in errors(reply)["name"]
    gm.post("remove-seat", table.slug, player.seat.pk)
    assert PlayerFactory(table=table, name="Wren").seat.name == "Wren"


def test_removed_seats_cannot_pile_up_past_what_a_file_holds(monkeypatch, table, gm, player):
    monkeypatch.setattr("campaigns.seats.MOST_SEATS_EVER", 2)
    gm.post("remove-seat", table.slug, player.seat.pk)
    reply = Person().post("join", table.campaign.invite_token, name="Wren")
    assert "counting those removed" in errors(reply)["name"]


def test_a_file_cannot_bring_more_seats(monkeypatch, gm, player):
    monkeypatch.setattr("sheets.files.campaigns.importing.MOST_SEATS", 1)
    with nothing_changes():
        assert errors(upload(gm, exported(gm))) == {"file": "A table has at most 1 seats."}


def test_knocks_stop_until_the_gm_answers(monkeypatch, table, gm, player):
    monkeypatch.setattr("campaigns.joining.MOST_REQUESTS", 1)
    first, second = Person().client, Person().client
    knock = f"/join/{table.campaign.invite_token}/again/", {"seat": player.seat.pk}
    assert [first.post(*knock).status_code for _ in range(2)] == [302, 302]
    assert "Ask the GM to answer them." in errors(second.post(*knock))["seat"]
    gm.post("answer-knock", table.slug, Knock.objects.get().pk)
    assert second.post(*knock).status_code == 302


def test_links_stop_but_the_host_can_always_make_one(monkeypatch, table, gm):
    monkeypatch.setattr("campaigns.links.MOST_LINKS", 1)
    assert gm.post("new-link", table.slug).status_code == 200
    with nothing_changes():
        assert "Revoke yours to make another." in refusal(gm.post("new-link", table.slug))
    assert Person().post("private-link", issue_link(gm.seat)).status_code == 302


def test_each_way_into_a_seat_takes_so_many_browsers(monkeypatch, table, gm, player):
    monkeypatch.setattr("campaigns.seats.MOST_BROWSERS", 1)
    link, late = issue_link(player.seat), Person()
    Person().post("private-link", link)
    assert "Use a new private link." in refusal(late.post("private-link", link))
    late.post("knock", table.campaign.invite_token, seat=player.seat.pk)
    reply = gm.post("answer-knock", table.slug, Knock.objects.get().pk, on="on")
    assert "Use a new private link." in refusal(reply)
    late.post("private-link", issue_link(player.seat))
    saved(late.post("say", table.slug, text="In at last"))


def test_bringing_a_mouse_does_not_pass_the_limit_on_characters(monkeypatch, table, player, sorrel):
    drifter = player.roll_solo("Drifter")
    monkeypatch.setattr("sheets.characters.MOST_CHARACTERS", 1)
    with nothing_changes():
        reply = player.post("bring", table.slug, character=drifter.slug)
    assert "at most 1 characters" in refusal(reply)
