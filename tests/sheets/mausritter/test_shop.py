from tests.support.mausritter.builders import chalk
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import buttons, filled, refusal, saved, words
from tests.support.stored import cards, held, nothing_changes, pips

BUY = "mausritter:buy"


def wizard(table, player, spell, **sheet):
    """A mouse with this spell in its paw, and the spell's address."""
    dock = MouseFactory(
        table=table, player=player, name="Dock", places={"main-paw": f"spell-{spell}"}, **sheet
    )
    return dock, table.card(dock, "main-paw")


def test_the_shelves_show_what_is_too_dear_and_what_has_no_room(table, player):
    dock = MouseFactory(
        table=table, player=player, name="Dock", places=chalk(but=["pack-1"]), pips=45
    )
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
    dock = MouseFactory(
        table=table, player=player, name="Dock", places={"pack-1": "hungry"}, pips=20
    )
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


def test_a_spell_sells_for_what_the_dice_say(table, player):
    dock, spell = wizard(table, player, "fear *")
    shown = player.get("mausritter:sell", *spell)
    assert (filled(shown)["price"], "fetches d6 × 50p" in words(shown)) == ([""], True)
    assert "Dock sells Fear for 200p." in saved(player.roll("4", "mausritter:sell", *spell))
    assert (cards(table, dock), pips(table, dock)) == ({}, [200])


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


def test_copies_of_a_condition_are_counted(table, player):
    places = dict.fromkeys(["pack-1", "pack-2", "pack-3", "pack-4"], "hungry")
    dock = MouseFactory(table=table, player=player, places=places, pips=2)

    told = saved(player.submit("mausritter:buy", dock.character.slug, "meal"))

    assert "Cleared: Hungry × 4." in told
