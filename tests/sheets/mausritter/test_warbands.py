import pytest

from tests.support.mausritter.builders import magic_sword, warband
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import cards, nothing_changes, pips, score

DAMAGE = "mausritter:damage"


@pytest.fixture
def captain(table, player):
    captain = table.add_mouse(player, "Dock")
    player.submit("mausritter:pips", table.slug, captain.id, pips="1,500")
    return captain


@pytest.fixture
def thorns(table, captain):
    return table.add_follower(captain, warband({"main-paw": "sword"}, HP=2))


def test_raising_one(table, player, captain):
    route = ("mausritter:warband", captain.character.slug)
    assert "Nobody comes." in saved(player.roll("10", *route, name="The Burrs"))
    saved(player.roll("4", *route, name="The Burrs", method="pay"))
    (band,) = table.again(captain).followers
    assert (band.name, pips(table, captain)) == ("The Burrs", [500])
    assert (score(table, band, "HP"), cards(table, band)) == ((4, 4), {"main-paw": "clubs"})
    assert {"d6", "Pay 1,000p a week"} <= set(buttons(player.open("sheet", band.character.slug)))


def test_upkeep_is_weekly_and_ten_pips_more_make_an_xp(table, player, captain, thorns):
    reply = player.submit("mausritter:wages", thorns.character.slug, bonus="200")
    assert "pays The Thorns 1,200p. For a week. The Thorns gains 20 XP." in saved(reply)
    assert pips(table, captain) == [300]


def test_equipment_costs_twenty_times_as_much(table, player, captain, thorns):
    slug = thorns.character.slug
    assert "Spear800p · d10" in buttons(player.get("mausritter:shop", slug))
    assert "at 200p." in saved(player.submit("mausritter:buy", slug, "dagger"))
    with nothing_changes():
        reply = player.post("mausritter:move", *table.card(thorns, "pack-1"), to=captain.id)
    assert "A warband’s arms come by the score" in refusal(reply)


def test_a_small_foe_does_it_no_harm(table, player, thorns):
    slug = thorns.character.slug
    assert "not of warband scale" in words(player.get(DAMAGE, slug))
    assert "ignores 5 damage" in saved(player.submit(DAMAGE, slug, amount="5", small_scale="on"))
    assert score(table, thorns, "HP") == (2, 2)


@pytest.mark.parametrize(("amount", "faces", "state"), [(3, "20", "broken"), (7, "1 20", "routed")])
def test_it_fights_no_more_until_rallied(table, player, thorns, amount, faces, state):
    slug, attack = thorns.character.slug, ("mausritter:attack", *table.card(thorns, "main-paw"))
    assert f"The Thorns is {state}" in saved(player.roll(faces, DAMAGE, slug, amount=amount))
    assert "must be rallied first" in refusal(player.roll("1", *attack))
    assert "Rally" in buttons(player.open("sheet", slug))
    saved(player.post("mausritter:rally", slug))
    saved(player.roll("1", *attack))


def test_its_leaders_sabre_lends_it_armour(table, player):
    captain = table.add_mouse(player, "Dock", {"main-paw": magic_sword("toy-sabre")})
    slug = table.add_follower(captain, warband()).character.slug
    assert "Armour stops 1. HP 6 → 5." in saved(player.submit(DAMAGE, slug, amount="2"))


def test_arms_that_leave_with_it_are_named_before_and_after(table, player, thorns):
    route = ("mausritter:dismiss", thorns.character.slug)
    assert "go too unless you part with them first: Sword." in words(player.get(*route))
    player.submit(*route)
    assert "leaves with Sword." in words(player.catch_up(table.slug))
