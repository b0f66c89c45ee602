import pytest

from rules.mouseguard.ranks import Rank
from tests.support.reading import errors, refusal, saved, words


@pytest.fixture
def winter(table):
    saved(table.gm.submit("mouseguard:set-date", table.slug, season="winter"))
    saved(table.press(table.gm, "begin-winter"))


def test_nothing_is_gained_outside_a_winter_session(table):
    assert "must wait for winter" in refusal(table.press(table.gm, "begin-winter"))
    reply = table.press(table.ash, "winter-wise", table.burr, name="Ice-wise")
    assert "only in a winter session" in refusal(reply)


def test_each_mouse_gains_a_wise_a_trait_and_a_level_once(table, winter):
    saved(table.press(table.ash, "winter-wise", table.burr, name="Ice-wise"))
    saved(table.press(table.ash, "winter-new-trait", table.burr, name="Jaded", instead_of="Bold"))
    saved(table.press(table.ash, "winter-better-trait", table.burr, name="Alert"))

    burr = table.sheet(table.burr)
    assert [wise.name for wise in burr.wises] == ["Owl-wise", "Ice-wise"]
    assert [(it.name, it.level) for it in burr.traits] == [("Jaded", 1), ("Alert", 3), ("Calm", 3)]
    again = table.press(table.ash, "winter-wise", table.burr, name="Fox-wise")
    assert "already had that" in refusal(again)


def test_a_player_is_offered_their_own_mouses_gains_and_no_promotion(table, winter):
    page = table.page(table.ash, "seasons")

    assert (page.count("New wise"), page.count("Promotion")) == (1, 0)
    assert table.page(table.gm, "seasons").count("Promotion") == 2


def test_a_trait_stops_at_three(table, winter):
    reply = table.press(table.ash, "winter-better-trait", table.burr, name="Calm")

    assert "not one of the available choices" in errors(reply)["name"]


def test_the_gm_promotes_and_it_raises_resources_or_circles(table, winter):
    saved(table.press(table.gm, "winter-promotion", table.burr, raised="circles"))

    burr = table.sheet(table.burr)
    assert (burr.rank, burr.rating("circles")) == (Rank.PATROL_LEADER, 4)


def test_its_rewards_bring_the_spring(table, winter):
    saved(table.gm.submit("mouseguard:rewards", table.slug))

    assert (table.year.number, table.year.season) == (2, "spring")


def test_winter_offers_to_raise_only_a_trait_that_can_rise(table):
    table.gm.submit("mouseguard:set-date", table.slug, season="winter")
    saved(table.press(table.gm, "begin-winter"))

    offered = words(table.ash.get("mouseguard:winter-better-trait", table.burr))

    assert ("Alert 2" in offered, "Calm 3" in offered) == (True, False)
