"""A restore lets nobody back in."""

import pytest
from django.urls import reverse

from campaigns import links
from campaigns.access import find_seat
from campaigns.models import Knock, Seat
from tests.support.backups.host import at_a_terminal, campaigns, command, lose_database, play
from tests.support.cast import Person
from tests.support.factories import PlayerFactory, SeatFactory
from wainscot.serving import after_play


@pytest.fixture
def table(any_host):
    return any_host.table


@pytest.fixture
def back_up(any_host):
    def back_up():
        return command("backup").splitlines()[0].removeprefix("Backed up to ")

    return back_up


def by_link(token):
    person = Person()
    person.client.post(reverse("private-link", args=[token]))
    return person


def role(person):
    seat = find_seat(person.browser)
    return seat and seat.role


def set_role(table, by, whose, role):
    by.post("set-role", table.slug, whose.seat.pk, role=role)
    assert whose.seat.role == role


def test_a_revoked_link_stays_so_and_only_its_revoker_keeps_the_seat(table, player, back_up):
    revoked, standing = links.issue_link(player.seat), links.issue_link(table.gm.seat)
    phone, thief = by_link(revoked), by_link(revoked)
    backup = back_up()
    phone.post("revoke-links", table.slug, player.seat.pk)

    assert "stay ended" in command("restore", backup)

    assert (links.find_link(revoked), bool(links.find_link(standing))) == (None, True)
    assert [role(each) for each in (player, phone, thief)] == ["player", "player", None]


def test_a_removed_seat_a_changed_invite_and_an_answered_knock_stay_so(table, player, back_up):
    token, seat = links.issue_link(player.seat), player.seat
    Knock.objects.create(seat=table.gm.seat, browser="a stranger")
    backup = back_up()
    table.gm.post("remove-seat", table.slug, seat.pk)
    table.gm.post("change-invite", table.slug)
    invite = table.campaign.invite_token
    play("Later")

    command("restore", backup)

    assert (role(player), links.find_link(token), Knock.objects.count()) == (None, None, 0)
    assert Seat.objects.get(pk=seat.pk).removed_at
    assert (table.campaign.invite_token, campaigns()) == (invite, ["The Hollow Oak"])


def test_a_gm_who_stepped_down_stays_down_and_the_successor_takes_over(table, player, back_up):
    backup = back_up()
    set_role(table, table.gm, player, "gm")
    set_role(table, table.gm, table.gm, "player")

    command("restore", backup)

    assert (role(table.gm), role(player)) == ("player", "gm")


def test_a_successor_who_joined_since_gets_a_seat_from_the_host(table, back_up):
    backup = back_up()
    heir = PlayerFactory(table=table, name="Wren")
    set_role(table, table.gm, heir, "gm")
    heir.post("remove-seat", table.slug, table.gm.seat.pk)

    assert f"`wainscot links {table.slug}`" in command("restore", backup)

    token = command("links", table.slug).split("/")[-2]
    assert (role(table.gm), links.find_link(token).seat.name) == (None, "Wren")


def test_ends_last_through_several_restores_and_going_back_ends_nothing(any_host, table, back_up):
    oldest = back_up()
    player, fellow = PlayerFactory.create_batch(2, table=table)
    revoked = links.issue_link(player.seat)
    newer = back_up()
    table.gm.post("revoke-links", table.slug, player.seat.pk)
    table.gm.post("remove-seat", table.slug, fellow.seat.pk)
    standing = links.issue_link(player.seat)
    set_role(table, table.gm, player, "gm")

    present = command("restore", oldest).splitlines()[1].split("kept as ")[1]
    assert role(player) is None
    command("restore", newer)
    assert (role(player), role(fellow), links.find_link(revoked)) == ("player", None, None)
    command("restore", present)
    assert (role(player), role(fellow), bool(links.find_link(standing))) == ("gm", None, True)


def test_a_database_that_is_older_than_the_backup_ends_nothing_in_it(any_host, table, back_up):
    older = back_up()
    token = links.issue_link(table.gm.seat)
    table.gm.post("change-invite", table.slug)
    invite, newer = table.campaign.invite_token, back_up()
    lose_database(any_host)
    command("restore", older)

    command("restore", newer)

    assert (bool(links.find_link(token)), table.campaign.invite_token) == (True, invite)


def test_with_no_database_to_ask_it_says_so_and_offers_to_end_every_link(any_host, table, back_up):
    token, invite = links.issue_link(table.gm.seat), table.campaign.invite_token
    phone, backup = by_link(token), back_up()
    lose_database(any_host)

    printed = command("restore", backup)

    assert "may work again" in printed
    assert "`wainscot restore --end-links`" in printed
    assert links.find_link(token)

    command("restore", "--end-links")

    assert (links.find_link(token), role(phone), role(table.gm)) == (None, None, "gm")
    assert table.campaign.invite_token != invite


def test_with_no_database_a_later_backup_still_knows_what_was_ended(host, table, player, back_up):
    backup = back_up()
    table.gm.post("remove-seat", table.slug, player.seat.pk)
    after_play.back_up()
    lose_database(host)

    command("restore", backup)

    assert (role(table.gm), role(player)) == ("gm", None)


def test_a_lone_mouse_that_has_joined_a_table_since_is_its_players_again(table, back_up):
    player = Person()
    mouse = player.roll_solo("Wren")
    token, backup = links.issue_link(player.seat), back_up()
    links.move_links_and_browsers(mouse.owner, SeatFactory(campaign=table.campaign))

    command("restore", backup)

    assert links.find_link(token).seat == player.seat == mouse.owner


@pytest.mark.parametrize(("answer", "works"), [("y\n", False), ("\n", True)])
def test_at_a_terminal_it_asks(host, table, back_up, answer, works):
    token, backup = links.issue_link(table.gm.seat), back_up()
    lose_database(host)
    host.database.write_bytes(b"squeak" * 1000)

    assert "End them now?" in at_a_terminal(host, answer, "restore", backup)

    assert bool(links.find_link(token)) == works
