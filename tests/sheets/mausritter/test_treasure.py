from dataclasses import replace

import pytest

from rules.mausritter.catalogue import CATALOGUE
from tests.support.cast import Person
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import buttons, errors, filled, refusal, saved, words
from tests.support.stored import cards, nothing_changes, pips

HOME = "mausritter:treasure"
GEM = replace(CATALOGUE["treasure"], name="Gem", value=900)


@pytest.fixture
def dock(table, player):
    return MouseFactory(table=table, player=player, name="Dock", places={"pack-1": GEM}, xp=700)


def xp(table, *members):
    return [table.again(member).row.xp for member in members]


def sells_nothing(character):
    """One background starts with treasure."""
    return {f"card-{card.pk}": "" for card in character.carrier.cards.all()}


def test_the_preview_is_what_happens(table, gm, sorrel, burr, dock):
    stash = table.party.stash
    gm.submit("mausritter:pips", table.slug, stash.id, pips="100")
    with nothing_changes():
        # The stash's pips may have given their XP already, so they are not taken unasked.
        assert "300 XP and 300p each." in words(gm.get(HOME, table.slug))
        previewed = gm.submit(HOME, table.slug, **{f"pips-{stash.id}": "100"}, preview=1)
    assert "333 XP and 333p each. 1p stays in the stash. A new level for Dock." in words(previewed)
    said = saved(gm.post(HOME, table.slug, **filled(previewed)))
    assert "brings home 1,000p of treasure. Sold: Gem. 333p to each mouse. 1p to the stash." in said
    assert pips(table, sorrel, burr, dock, stash) == [333, 333, 333, 1]
    assert xp(table, sorrel, burr, dock) == [333, 333, 1033]
    assert list(cards(table, dock).values()) == ["purse"]


def test_a_kept_card_gives_its_xp_once(table, gm, dock):
    field = f"card-{dock.inventory.cards[0].id}"
    assert "Kept: Gem." in saved(gm.submit(HOME, table.slug, **{field: "keep"}))
    assert (xp(table, dock), pips(table, dock)) == ([1600], [0])
    assert cards(table, dock) == {"pack-1": "treasure"}
    assert filled(gm.get(HOME, table.slug))[field] == [""]
    assert list(errors(gm.submit(HOME, table.slug, **{field: "keep"}))) == [field]


def test_followers_shares_come_first_and_only_the_chosen_share(table, gm, burr, rich, hob):
    typed = {f"pips-{rich.id}": "600", f"share-{hob.id}": "50", "found": "10", "to": burr.id}
    assert "610 XP and 560p each." in words(gm.submit(HOME, table.slug, **typed, preview=1))
    assert "50p to followers." in saved(gm.submit(HOME, table.slug, **typed))
    assert (pips(table, burr, rich, hob), xp(table, burr, rich, hob)) == ([560, 0, 0], [610, 0, 50])
    assert cards(table, rich) == {"pack-1": "torches **"}


def test_nobody_hands_in_more_than_they_have(table, gm, rich):
    with nothing_changes():
        reply = gm.submit(HOME, table.slug, **{f"pips-{rich.id}": "601"})
    assert errors(reply) == {f"pips-{rich.id}": "Enter a number from 0 to 600."}


def test_a_player_shares_out_only_what_is_theirs_to_give(table, fellow, burr, dock):
    gem = f"card-{dock.inventory.cards[0].id}"
    assert gem not in filled(fellow.get(HOME, table.slug))
    with nothing_changes():
        refusal(fellow.submit(HOME, table.slug, found="10", **{gem: "sell"}))
    saved(fellow.submit(HOME, table.slug, found="10"))
    assert xp(table, burr, dock) == [5, 705]


def test_a_haul_that_has_shrunk_since_the_preview_is_refused(table, gm, player, dock):
    stale = filled(gm.get(HOME, table.slug))
    player.post("mausritter:discard", *table.card(dock, "pack-1"))
    with nothing_changes():
        assert "changed hands" in refusal(gm.post(HOME, table.slug, **stale | {"found": "10"}))


def test_too_many_purses_are_foreseen_and_the_bank_takes_them(table, gm, dock):
    previewed = gm.submit(HOME, table.slug, found="4000", preview=1)
    assert "Too many purses for Dock." in words(previewed)
    saved(gm.submit(HOME, table.slug, found="4000", banked="on"))
    assert (pips(table, dock, dock.bank), xp(table, dock)) == ([0, 4900], [5600])


def test_a_mouse_on_its_own_brings_treasure_home(db):
    owner = Person()
    drifter = owner.roll_solo("Drifter")
    before = drifter.carrier.pips
    assert "Bring treasure home" in words(owner.get("mausritter:more", drifter.slug))
    saved(owner.submit(HOME, drifter.campaign.slug, found="101", **sells_nothing(drifter)))
    drifter.refresh_from_db()
    assert (drifter.mouse.xp, drifter.carrier.pips) == (101, before + 101)


def test_a_kept_card_is_shared_later_with_no_second_xp(table, gm, dock, burr):
    field = f"card-{dock.inventory.cards[0].id}"
    saved(gm.submit(HOME, table.slug, **{field: "keep"}))
    said = saved(gm.submit(HOME, table.slug, **{field: "sell"}))
    assert "shares out 900p that has already given its XP. Sold: Gem." in said
    assert (xp(table, dock, burr), pips(table, dock, burr)) == ([1150, 450], [450, 450])


def test_banked_pips_are_shared_less_the_fee_and_give_no_xp(table, player, rich, burr):
    saved(player.submit("mausritter:bank", rich.character.slug, amount=600))
    typed = {f"pips-{rich.bank.id}": "200"}
    preview = player.submit(HOME, table.slug, **typed, preview=1)
    assert "0 XP and 99p each. The bank takes 2p." in words(preview)
    saved(player.submit(HOME, table.slug, **typed))
    assert (pips(table, rich, burr, rich.bank), xp(table, rich, burr)) == ([99, 99, 400], [0, 0])


@pytest.mark.parametrize("kept_first", [True, False])
def test_a_banked_card_is_shared_and_gives_its_xp_once(table, gm, dock, kept_first):
    field = f"card-{dock.inventory.cards[0].id}"
    if kept_first:
        saved(gm.submit(HOME, table.slug, **{field: "keep"}))
    saved(gm.post("mausritter:move", *table.card(dock, "pack-1"), to=dock.bank.id))
    assert filled(gm.get(HOME, table.slug))[field] == [""]
    saved(gm.submit(HOME, table.slug, **{field: "sell"}))
    assert (xp(table, dock), pips(table, dock), cards(table, dock.bank)) == ([1600], [891], {})


def test_carried_pips_that_have_given_their_xp_are_only_divided(table, gm, rich, burr):
    saved(gm.submit(HOME, table.slug, **{f"pips-{rich.id}": "600"}, counted="on", found="10"))
    assert (xp(table, rich, burr), pips(table, rich, burr)) == ([5, 5], [305, 305])


def test_nobody_shares_out_another_players_bank(table, player, fellow, rich, burr):
    saved(player.submit("mausritter:bank", rich.character.slug, amount=600))
    with nothing_changes():
        refusal(fellow.submit(HOME, table.slug, **{f"pips-{rich.bank.id}": "200"}))


def test_a_mouse_at_home_shares_when_its_own_sheet_brings_the_treasure(
    table, gm, player, dock, burr
):
    saved(player.submit("status", dock.character.slug, status="home"))
    assert "nothing to bring home" in refusal(gm.submit(HOME, table.slug))
    address = buttons(player.get("mausritter:more", dock.character.slug))["Bring treasure home"]
    saved(player.post(HOME, table.slug, **filled(player.client.get(address))))
    assert (xp(table, dock, burr), pips(table, dock, burr)) == ([1150, 450], [450, 450])
