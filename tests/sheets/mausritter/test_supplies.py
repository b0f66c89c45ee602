from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import cards, held, nothing_changes


def test_a_light_is_lit_for_all_to_see_and_put_out(table, player, fellow, sorrel):
    torches = table.card(sorrel, "pack-2")
    saved(player.post("mausritter:light", *torches))
    assert "Lit: 6 Turns" in words(fellow.open("party", table.slug))
    assert 'data-verbs="douse give' in player.open("sheet", sorrel.character.slug).text
    saved(player.post("mausritter:douse", *torches))
    assert "Light: 1 dot" in words(fellow.open("party", table.slug))


def test_a_light_left_in_the_stash_can_be_put_out_but_not_lit(table, player, sorrel):
    stash = table.party.stash
    player.post("mausritter:light", *table.card(sorrel, "pack-2"))
    player.post("mausritter:move", *table.card(sorrel, "pack-2"), to=stash.id)
    saved(player.post("mausritter:douse", *table.card(stash, "stash")))
    assert not held(table, stash).cards[0].lit
    with nothing_changes():
        reply = player.post("mausritter:light", *table.card(stash, "stash"))
    assert "Take Torches from the party stash to light it." in refusal(reply)


def test_a_lantern_is_refilled_from_its_menu(table, player):
    dock = MouseFactory(
        table=table, player=player, name="Dock", places={"pack-1": "lantern ***", "pack-2": "oil"}
    )
    lantern = table.card(dock, "pack-1")
    assert "Refill" in buttons(player.get("mausritter:card-more", *lantern))
    reply = player.post("mausritter:refill", *lantern)
    assert "Dock refills Lantern with a dot of Lantern oil." in saved(reply)
    assert cards(table, dock) == {"pack-1": "lantern", "pack-2": "oil *"}


def test_foraging_tops_up_a_pack_and_starts_another(table, player):
    dock = MouseFactory(table=table, player=player, name="Dock", places={"pack-1": "rations *"})
    assert "3 meals found." in saved(player.roll("3", "mausritter:forage", dock.character.slug))
    assert cards(table, dock) == {"pack-1": "rations", "pack-2": "rations *"}


def test_eating_clears_hunger(table, player):
    dock = MouseFactory(
        table=table, player=player, name="Dock", places={"pack-1": "rations **", "pack-2": "hungry"}
    )
    reply = player.post("mausritter:eat", dock.character.slug)
    assert "Dock eats from Rations. 0 meals left. Cleared: Hungry." in saved(reply)
    assert "Dock has no food." in refusal(player.post("mausritter:eat", dock.character.slug))
