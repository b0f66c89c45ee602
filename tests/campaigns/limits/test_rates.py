import pytest
from django.test import Client

from campaigns.limits import rates
from campaigns.limits.rates import Allowance, network_of
from campaigns.links import issue_link
from campaigns.models import Campaign
from tests.support.cast import Person
from tests.support.factories import PlayerFactory
from tests.support.files.campaigns import exported, upload
from tests.support.rationing import too_fast
from tests.support.reading import filled, saved
from tests.support.routes.table import ROUTES
from tests.support.stored import nothing_changes
from wainscot.middleware.rates import LOOKUPS, PLAIN_FORMS, UPLOADS


def start(client, name="The Hollow Oak", **more):
    return client.post("/", {"name": name, **more})


def test_a_refused_campaign_keeps_its_name_and_starts_after_the_wait(rationing):
    rationing.allow(rates.CAMPAIGNS, 2)
    gm = Person().client
    assert [start(gm).status_code for _ in range(2)] == [302, 302]
    with nothing_changes():
        reply = start(gm, "Third")
    assert "Not started: too many new campaigns have come from here." in too_fast(reply)
    assert "Try again in 30 minutes." in too_fast(reply)
    assert filled(reply)["name"] == ["Third"]
    rationing.now += int(reply["Retry-After"])
    assert start(gm).status_code == 302


def test_a_slip_and_a_repeat_are_not_creations(rationing):
    rationing.allow(rates.CAMPAIGNS, 1)
    gm = Person().client
    assert start(gm, "").status_code == 422
    assert [start(gm, action_key="a").status_code for _ in range(3)] == [302] * 3
    too_fast(start(gm, action_key="b"))


def test_a_club_shares_an_address_and_new_cookies_do_not_renew_it(rationing):
    rationing.allow(rates.CAMPAIGNS, 1, address=3)
    greedy = Person().client
    assert [start(greedy).status_code for _ in range(5)] == [302, 429, 429, 429, 429]
    assert [start(Client()).status_code for _ in range(3)] == [302, 302, 429]
    assert start(Client(REMOTE_ADDR="192.0.2.7")).status_code == 302


def test_nothing_is_counted_while_the_rates_are_off(rationing, settings):
    rationing.allow(rates.CAMPAIGNS, 1, address=1)
    settings.WAINSCOT_RATE_LIMITS = False
    assert [start(Client()).status_code for _ in range(2)] == [302, 302]


def test_demos_are_counted_apart_from_campaigns(rationing):
    rationing.allow(rates.DEMOS, 1)
    gm = Person().client
    start(gm, action_key="a")
    gm.post("/demo/", {"action_key": "a"})
    assert "too many demos" in too_fast(gm.post("/demo/", {"action_key": "b"}))
    assert start(gm).status_code == 302
    assert Campaign.objects.count() == 3


def test_only_a_kept_mouse_with_no_table_is_counted(rationing, table, player):
    rationing.allow(rates.SOLOS, 1)
    player.submit("mausritter:roll", table.slug, name="At the table")
    assert player.submit("mausritter:roll", name="").status_code == 422
    player.roll_solo("Drifter")
    with nothing_changes():
        reply = player.submit("mausritter:roll", name="Another")
    assert "Not kept" in too_fast(reply)
    assert reply["Wainscot-Explained"]


def test_only_a_campaign_file_that_is_kept_counts_as_an_import(rationing, gm):
    rationing.allow(rates.IMPORTS, 1)
    file = exported(gm)
    assert upload(gm, b"{").status_code == 422
    assert upload(gm, file).status_code == 302
    with nothing_changes():
        assert "Not imported" in too_fast(upload(gm, file))


def test_files_of_every_kind_share_one_rate(rationing, player, sorrel):
    rationing.allow(rates.UPLOADS, 1)
    player.post("mausritter:import", text="{}", preview="1")
    assert "Not read" in too_fast(player.post("mausritter:import", text="{}"))
    assert "Not read" in too_fast(player.post("upload-picture", sorrel.character.slug))
    assert "Not read" in too_fast(upload(player, b"{}"))


def test_joining_knocking_and_private_links_share_one_rate(rationing, table, player):
    rationing.allow(rates.JOINS, 5, address=1)
    token, wren = table.campaign.invite_token, Person()
    link = f"/seat/{issue_link(player.seat)}/"
    assert wren.client.post(f"/join/{token}/", {"name": "Robin"}).status_code == 422
    PlayerFactory(table=table, name="Ash")
    with nothing_changes():
        reply = wren.client.post(f"/join/{token}/", {"name": "Wren"})
        knocked = wren.client.post(f"/join/{token}/again/", {"seat": player.seat.pk})
        for each in (reply, knocked, wren.client.post(link)):
            assert "Not let in" in too_fast(each)
    assert filled(reply)["name"] == ["Wren"]


def test_after_many_dead_links_a_live_one_looks_the_same(rationing, table):
    rationing.allow(rates.DEAD_LINKS, 2)
    guesser, token = Person(), table.campaign.invite_token
    assert {guesser.open("join", token).status_code for _ in range(3)} == {200}
    assert guesser.open("join", "guess").status_code == 404
    assert guesser.open("private-link", "guess").status_code == 404
    assert too_fast(guesser.open("join", token)) == too_fast(guesser.open("knock", "guess"))
    assert Person().open("join", token).status_code == 200


def test_one_hasty_player_holds_up_no_one_else(rationing, table, gm, player):
    rationing.allow(rates.ACTIONS, 2)
    for _ in range(2):
        saved(player.post("say", table.slug, text="Squeak"))
    with nothing_changes():
        assert too_fast(player.post("say", table.slug, text="Squeak")) == (
            "Not saved: too many changes have come from here at once. Try again in 30 seconds."
        )
    assert player.open("party", table.slug).status_code == 200
    saved(gm.post("say", table.slug, text="Hush"))


def test_exports_and_printing_are_counted_though_they_change_nothing(rationing, table, gm):
    for rate, route in ((rates.EXPORTS, "export-campaign"), (rates.LOOKUPS, "print-party")):
        rationing.allow(rate, 1)
        assert gm.open(route, table.slug).status_code == 200
        assert "Try again in" in too_fast(gm.open(route, table.slug))


def test_every_route_that_is_given_a_rate_exists():
    names = {route.name.rpartition(":")[2] for route in ROUTES}
    assert names >= PLAIN_FORMS | UPLOADS | LOOKUPS


@pytest.mark.parametrize(("most", "seconds"), [(3, 60), (7, 3600), (3000, 60)])
def test_all_may_be_taken_at_once_and_a_long_rest_earns_no_more(most, seconds):
    allowance = Allowance(most, seconds)
    for now in (123_456.789, 9_876_543.21):
        for _ in range(most):
            assert not allowance.wait("Robin", now)
            allowance.take("Robin", now)
        assert allowance.wait("Robin", now) == pytest.approx(seconds / most, abs=0.001)
        assert not allowance.wait("Ash", now)


def test_whoever_was_seen_longest_ago_is_forgotten_first(monkeypatch):
    monkeypatch.setattr("campaigns.limits.rates.MOST_REMEMBERED", 2)
    allowance = Allowance(1, 60)
    for name in ("Robin", "Ash", "Robin", "Wren"):
        allowance.take(name, 0)
    assert [name for name in ("Robin", "Ash", "Wren") if allowance.wait(name, 0)] == [
        "Robin",
        "Wren",
    ]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("not:an address", "", False),
    ],
)
def test_addresses_count_by_network(one, other, same):
    assert (network_of(one) == network_of(other)) is same
