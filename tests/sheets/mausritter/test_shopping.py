from tests.support.mausritter.builders import chalk
from tests.support.reading import buttons, filled, saved, words
from tests.support.stored import cards, held, nothing_changes, pips

BUY = "mausritter:buy"


def test_the_shelves_show_what_is_too_dear_and_what_has_no_room(table, player):
    dock = table.add_mouse(player, "Dock", chalk(but=["pack-1"]), pips=45)
    shelves = buttons(player.get("mausritter:shop", dock.character.slug))
    assert {
        "Sword20p · d6/d8",
        "Spear40p · d10 · no room",
        "Lantern50p · too dear",
        "Hot bath2p",
    } <= set(shelves)


def test_the_price_and_the_fit_are_shown_before_buying(table, player, rich):
    for typed, shown in [
        ({}, "20p leaves 580p. It fits."),
        ({"silvered": "on", "number": "2"}, "400p leaves 200p. It fits."),
        ({"number": "9"}, "180p leaves 420p. Tansy would be encumbered."),
        ({"number": "31"}, "620p is too dear: Tansy is 20p short."),
    ]:
        with nothing_changes():
            reply = player.submit(BUY, rich.character.slug, "sword", preview=1, **typed)
        assert shown in words(reply)


def test_buying_leads_back_to_the_shelves(table, player, rich):
    reply = player.submit(BUY, rich.character.slug, "sword", silvered="on")
    assert "Tansy buys Sword (silvered) for 200p." in saved(reply)
    assert "400p · 3 of 10 slots" in words(reply)
    sword = held(table, rich).cards[-1].face
    assert (sword.name, sword.silvered, sword.value) == ("Sword", True, 200)


def test_a_repeated_purchase_happens_once(table, player, rich):
    """Pitfall 9."""
    route = (BUY, rich.character.slug, "net")
    form = filled(player.get(*route))
    saved(player.post(*route, **form))
    with nothing_changes():
        assert "Tansy buys Net for 10p." in saved(player.post(*route, **form))
    assert pips(table, rich) == [590]
    player.post("delete-character", rich.character.slug)
    with nothing_changes():
        saved(player.post(*route, **form))


def test_a_service_takes_no_slot_and_a_meal_feeds(table, player):
    dock = table.add_mouse(player, "Dock", {"pack-1": "hungry"}, pips=20)
    saved(player.submit(BUY, dock.character.slug, "private-room", number="3"))
    assert "Cleared: Hungry." in saved(player.submit(BUY, dock.character.slug, "meal"))
    assert (cards(table, dock), pips(table, dock)) == ({}, [3])


def test_a_leader_pays_for_a_follower_from_either_sheet(table, player, rich, hob):
    reply = player.submit(BUY, rich.character.slug, "net", to=hob.id)
    assert "Tansy buys Net for Hob, at 10p." in saved(reply)
    saved(player.submit(BUY, hob.character.slug, "tent"))
    assert cards(table, hob) == {"main-paw": "sword **", "pack-1": "net", "pack-2": "tent"}
    assert pips(table, rich, hob) == [510, 0]


def test_a_card_sells_for_its_value_unless_another_price_is_agreed(table, player, sorrel):
    assert "for 40p." in saved(player.submit("mausritter:sell", *table.card(sorrel, "pack-1")))
    saved(player.submit("mausritter:sell", *table.card(sorrel, "pack-2"), price="3"))
    assert cards(table, sorrel) == {"main-paw": "needle", "pack-3": "rations"}
    assert pips(table, sorrel) == [43]


def test_what_is_sold_from_the_stash_pays_the_stash(table, player):
    table.stock("lens")
    saved(player.submit("mausritter:sell", *table.card(table.party.stash, "stash")))
    assert pips(table, table.party.stash) == [200]


def test_spending_on_the_community_earns_xp(table, player, rich, hob):
    reply = player.submit("mausritter:donate", rich.character.slug, amount="95", purpose="a well")
    assert "Tansy spends 95p on the community: a well. Tansy gains 9 XP." in saved(reply)
    assert (table.again(rich).row.xp, pips(table, rich)) == (9, [505])
    assert player.get("mausritter:donate", hob.character.slug).status_code == 404
