from sheets.mausritter.models import Carrier
from tests.support.mausritter.builders import warband
from tests.support.mausritter.factories import FollowerFactory, MouseFactory
from tests.support.reading import refusal, saved, words
from tests.support.stored import SHEETS, cards, held, last_entry, nothing_changes, rows, score

MOVE = "mausritter:move"


def test_dots_travel_with_their_card(table, player, fellow, sorrel, burr):
    stash = table.party.stash
    saved(player.post(MOVE, *table.card(sorrel, "pack-2"), to=sorrel.id, at="off-paw"))
    stowed = player.post(MOVE, *table.card(sorrel, "off-paw"), to=stash.id)
    assert "Sorrel puts Torches in the party stash." in saved(stowed)
    taken = fellow.post(MOVE, *table.card(stash, "stash"), to=burr.id, at="pack-5")
    assert "Burr takes Torches from the party stash." in saved(taken)
    assert cards(table, burr) == {"main-paw": "axe", "pack-5": "torches **"}
    torches = table.card(burr, "pack-5")
    assert "marks a dot on Torches. Spent." in saved(
        fellow.post("mausritter:mark", *torches, dots=1)
    )
    assert "no dots left" in refusal(fellow.post("mausritter:mark", *torches, dots=1))
    assert "clears a dot" in saved(fellow.post("mausritter:mark", *torches, dots=-1))


def test_the_pack_that_was_chosen_is_the_one_that_goes(table, player, burr):
    dock = MouseFactory(
        table=table,
        player=player,
        name="Dock",
        places={"pack-1": "rations *", "pack-2": "rations **"},
    )
    reply = player.post(MOVE, *table.card(dock, "pack-2"), to=burr.id)
    assert "Dock gives Rations to Burr." in saved(reply)
    assert cards(table, dock) == {"pack-1": "rations *"}
    assert cards(table, burr)["pack-1"] == "rations **"


def test_a_drop_on_a_full_slot_swaps(table, player, sorrel):
    reply = player.post(MOVE, *table.card(sorrel, "pack-2"), to=sorrel.id, at="main-paw")
    assert "Sorrel moves Torches to main paw. Needle goes to pack 2." in saved(reply)
    assert cards(table, sorrel) == {
        "main-paw": "torches **",
        "pack-1": "spear",
        "pack-2": "needle",
        "pack-3": "rations",
    }


def test_a_spear_on_two_full_slots_swaps_with_both(table, player):
    dock = MouseFactory(
        table=table,
        player=player,
        name="Dock",
        places={"main-paw": "net", "off-paw": "lens", "pack-1": "spear"},
    )
    saved(player.post(MOVE, *table.card(dock, "pack-1"), to=dock.id, at="main-paw"))
    after = cards(table, dock)
    assert (after.pop("main-paw"), set(after)) == ("spear", {"pack-1", "pack-4"})


def test_a_drop_on_itself_or_on_nothing_does_nothing(table, player, sorrel):
    before, entry, spear = rows(SHEETS), last_entry(), table.card(sorrel, "pack-1")
    for at in ("pack-1", "pack-4", ""):
        saved(player.post(MOVE, *spear, to=sorrel.id, at=at))
    assert "Grit holds conditions" in refusal(player.post(MOVE, *spear, to=sorrel.id, at="grit"))
    assert (rows(SHEETS), last_entry()) == (before, entry)


def test_turning_a_card(table, player):
    dock = MouseFactory(table=table, player=player, name="Dock", places={"pack-1": "spear"})
    assert "Dock turns Spear." in saved(player.post("mausritter:turn", *table.card(dock, "pack-1")))
    assert cards(table, dock) == {"pack-1": "spear turned"}


def test_a_giver_cannot_choose_the_slot_on_anothers_sheet(table, player, sorrel, burr):
    with nothing_changes():
        reply = player.post(MOVE, *table.card(sorrel, "pack-2"), to=burr.id, at="main-paw")
    assert reply.status_code == 403


def test_a_solo_mouse_has_no_stash_to_lose_things_in(player):
    drifter = player.roll_solo("Drifter")
    stash, card = Carrier.objects.get(stash_of=drifter.campaign), drifter.carrier.cards.first()
    with nothing_changes():
        reply = player.post(MOVE, drifter.campaign.slug, card.carrier_id, card.pk, to=stash.pk)
    assert reply.status_code == 404


def test_a_follower_wears_heavy_armour_and_gains_grit(table, player):
    dock = MouseFactory(
        table=table,
        player=player,
        name="Dock",
        places={"pack-1": "heavy-armour"},
        follower={"off-paw": "hungry"},
    )
    (hob,) = dock.followers
    saved(player.post(MOVE, *table.card(dock, "pack-1"), to=hob.id, at="body-2"))
    hungry = table.card(hob, "off-paw")
    assert "no Grit yet" in refusal(player.post(MOVE, *hungry, to=hob.id, at="grit"))
    player.submit("mausritter:experience", hob.character.slug, level="2")
    saved(player.post(MOVE, *hungry, to=hob.id, at="grit"))
    assert cards(table, hob) == {"body-1": "heavy-armour", "grit": "hungry"}
    assert held(table, hob).armour == 1
    player.post("mausritter:damage", hob.character.slug, amount=2)
    assert score(table, hob, "HP") == (2, 3)


def test_a_card_is_offered_only_to_those_who_can_take_it(table, player, sorrel):
    FollowerFactory(leader=sorrel, follower=warband())

    def offered(place):
        return words(player.get("mausritter:give", *table.card(sorrel, place)))

    assert "The Thorns" in offered("pack-3")
    assert "The Thorns" not in offered("main-paw")
