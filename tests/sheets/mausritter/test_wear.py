import pytest

from tests.support.reading import buttons, filled, saved, words
from tests.support.stored import cards, pips


@pytest.fixture
def dock(table, player):
    """It has attacked, and its armour has stopped a blow."""
    places = {"main-paw": "sword", "body-1": "heavy-armour", "pack-1": "twig"}
    dock = table.add_mouse(player, "Dock", places)
    player.post("mausritter:attack", *table.card(dock, "main-paw"))
    player.submit("mausritter:damage", dock.character.slug, amount="1")
    return dock


def test_one_tap_rolls_for_what_was_used(table, player, dock):
    slug = dock.character.slug
    assert "Roll usage" in buttons(player.open("sheet", slug))
    reply = player.roll("4 3", "mausritter:roll-usage", slug)
    assert "4 A dot on Sword. 3 Heavy armour holds up." in saved(reply)
    assert cards(table, dock) == {"main-paw": "sword *", "body-1": "heavy-armour", "pack-1": "twig"}
    assert "Roll usage" not in buttons(player.open("sheet", slug))


def test_what_was_used_can_be_adjusted(table, player, dock):
    route = ("mausritter:choose-usage", dock.character.slug)
    sword, armour, twig = (str(card.id) for card in dock.inventory.cards)
    assert filled(player.get(*route))["cards"] == [sword, armour]
    saved(player.roll("6", *route, cards=[armour, twig]))
    assert list(cards(table, dock).values()) == ["sword", "heavy-armour *", "twig *"]


def test_a_repair_shows_its_prices_and_clears_every_dot_unless_told(table, player):
    dock = table.add_mouse(player, "Dock", {"body-1": "heavy-armour ***"}, pips=200)
    armour = table.card(dock, "body-1")
    assert "Repair" in buttons(player.get("mausritter:card-more", *armour))
    assert "1 for 50p 2 for 100p 3 for 150p" in words(player.get("mausritter:repair", *armour))
    saved(player.submit("mausritter:repair", *armour, dots="1"))
    reply = player.submit("mausritter:repair", *armour)
    assert "Dock has 2 dots of Heavy armour repaired for 100p." in saved(reply)
    assert (cards(table, dock), pips(table, dock)) == ({"body-1": "heavy-armour"}, [50])


def test_a_leader_pays_for_a_followers_repair(table, player, rich, hob):
    saved(player.submit("mausritter:repair", *table.card(hob, "main-paw")))
    assert (cards(table, hob), pips(table, rich, hob)) == ({"main-paw": "sword"}, [596, 0])


def test_silver_can_be_put_on_a_card_and_taken_off(table, player, sorrel):
    route = ("mausritter:edit-card", *table.card(sorrel, "main-paw"))
    for ticks, silvered in [(["on"], True), ([], False)]:
        saved(player.submit(*route, silvered=ticks))
        assert table.again(sorrel).inventory.card(route[-1]).face.silvered is silvered
