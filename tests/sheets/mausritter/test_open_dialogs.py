"""What a dialog offers, and what becomes of that when play goes on behind it."""

import pytest

from tests.support.factories import MouseFactory
from tests.support.mausritter import builders
from tests.support.reading import buttons, errors, filled, refusal, saved, words

LEVEL_UP = "mausritter:level-up"


@pytest.mark.parametrize(("touched", "left"), [("current", 6), ("", 5)])
def test_hp_is_set_back_only_if_it_was_typed(table, gm, player, sorrel, touched, left):
    args = ("mausritter:score", sorrel.character.slug, "hp")
    opened = filled(player.get(*args))
    gm.post("mausritter:nudge", *args[1:], by=-1)

    saved(player.post(*args, **opened, touched=touched))

    assert table.again(sorrel).mouse.hp.current == left


@pytest.mark.parametrize(("touched", "left"), [("pips", 600), ("", 40)])
def test_pips_are_set_back_only_if_they_were_typed(table, gm, player, rich, touched, left):
    args = ("mausritter:pips", table.slug, rich.id)
    opened = filled(player.get(*args))
    gm.submit(*args, pips="40")

    saved(player.post(*args, **opened, touched=touched))

    assert table.again(rich).inventory.pips == left


def test_a_stale_level_up_moves_on_to_the_level_that_is_still_due(table, gm, player):
    dock = MouseFactory(table=table, player=player, name="Dock", xp=3200)
    stale = filled(gm.get(LEVEL_UP, dock.character.slug))
    player.submit(LEVEL_UP, dock.character.slug)

    again = gm.post(LEVEL_UP, dock.character.slug, **stale)

    assert "Dock reaches level 3" in refusal(again)
    assert "Level 2 has already been taken." in refusal(again)
    saved(gm.post(LEVEL_UP, dock.character.slug, **filled(again)))
    assert table.again(dock).row.level == 3


def test_a_stale_level_up_offers_no_roll_when_none_is_due(table, gm, player):
    slug = MouseFactory(table=table, player=player, xp=1000).character.slug
    stale = filled(gm.get(LEVEL_UP, slug))
    player.submit(LEVEL_UP, slug)

    again = refusal(gm.post(LEVEL_UP, slug, **stale))

    assert "There is no level to take now." in again
    assert "Roll the dice" not in again


def test_a_level_that_was_taken_back_is_not_said_to_be_taken(table, gm, player):
    slug = MouseFactory(table=table, player=player, name="Dock", xp=3200, level=2).character.slug
    stale = filled(player.get(LEVEL_UP, slug))
    gm.submit("mausritter:experience", slug, level="1")

    assert "Dock is back at level 1." in refusal(player.post(LEVEL_UP, slug, **stale))


def test_a_price_that_changed_meanwhile_is_shown_before_it_is_paid(table, gm, player, rich):
    gm.submit("mausritter:library-new", table.slug, "item", name="Kite", value="10")
    (row,) = table.party.library
    args = ("mausritter:buy", rich.character.slug, f"own-{row.pk}")
    stale = filled(player.get(*args))
    gm.submit("mausritter:library-edit", table.slug, row.pk, value="90")

    again = player.post(*args, **stale)

    assert "The price has changed." in refusal(again)
    saved(player.post(*args, **filled(again)))
    assert table.again(rich).inventory.pips == 510


def test_two_open_dialogs_roll_usage_once(table, gm, player, sorrel):
    args = ("mausritter:choose-usage", sorrel.character.slug)
    player.post("mausritter:attack", *table.card(sorrel, "main-paw"))
    stale = filled(gm.get(*args))
    saved(player.submit(*args))

    assert "Usage has been rolled meanwhile." in refusal(gm.post(*args, **stale))


def test_repair_starts_on_what_can_be_afforded(table, player):
    dock = MouseFactory(table=table, player=player, places={"main-paw": "sword ***"}, pips=5)

    assert filled(player.get("mausritter:repair", *table.card(dock, "main-paw")))["dots"] == ["2"]


def test_a_stale_repair_moves_to_the_dots_that_are_left(table, gm, player):
    dock = MouseFactory(table=table, player=player, places={"main-paw": "sword **"}, pips=50)
    sword = table.card(dock, "main-paw")
    stale = filled(player.get("mausritter:repair", *sword))
    gm.post("mausritter:mark", *sword, dots=-1)

    again = player.post("mausritter:repair", *sword, **stale)

    assert "dots" in errors(again)
    assert filled(again)["dots"] == ["1"]


def take_some(person, page):
    opened = person.client.get(buttons(page)["0p"])
    return filled(person.client.get(buttons(opened)["Take some"])).get("to")


@pytest.mark.parametrize("viewer", ["gm", "player"])
def test_the_stash_pays_the_mouse_whose_sheet_is_open(request, table, burr, sorrel, rich, viewer):
    person = request.getfixturevalue(viewer)
    sheet = person.open("sheet", rich.character.slug)

    assert take_some(person, sheet) == [str(rich.id)]


def test_with_no_sheet_open_the_stash_pays_ones_own_mouse_or_asks(table, gm, player, burr, sorrel):
    assert take_some(player, player.open("party", table.slug)) == [str(sorrel.id)]
    assert take_some(gm, gm.open("party", table.slug)) is None


@pytest.mark.parametrize(
    ("way", "amount", "told"),
    [
        ("withdraw", 100, "You get 99p, after a fee of 1p."),
        ("withdraw", 101, "Too few pips: the bank has 100, not 101."),
        ("deposit", 501, "Too few pips: Tansy has 500, not 501."),
    ],
)
def test_the_bank_previews_what_it_will_do(player, rich, way, amount, told):
    player.submit("mausritter:bank", rich.character.slug, amount=100)

    shown = player.submit("mausritter:bank", rich.character.slug, way=way, amount=amount, preview=1)

    assert told in words(shown)
    assert ("You get" in words(shown)) == (amount == 100)


def test_building_previews_that_it_is_too_dear(player, rich):
    shown = player.submit("mausritter:build", rich.character.slug, name="Hall", grand=1, preview=1)

    assert "That is 1,415p short." in words(shown)


def test_a_card_is_offered_only_to_those_who_can_take_it(table, player, sorrel):
    table.add_follower(sorrel, builders.warband())

    def offered(place):
        return words(player.get("mausritter:give", *table.card(sorrel, place)))

    assert "The Thorns" in offered("pack-3")
    assert "The Thorns" not in offered("main-paw")
