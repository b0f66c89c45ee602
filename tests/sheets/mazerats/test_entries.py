from dataclasses import replace

import pytest

from campaigns.models import Deletion
from rules.mazerats.adventurer import Affliction, SpellSlot
from rules.mazerats.entries import Listing
from tests.support.reading import filled, refusal, saved
from tests.support.stored import nothing_changes


def test_renaming_a_weapon_keeps_a_change_of_hands_made_meanwhile(odo):
    stale = filled(odo.person.get("mazerats:item", odo.slug, 1))
    saved(odo.does("item", 1, parts="left-arm"))
    saved(odo.person.post("mazerats:item", odo.slug, 1, **stale | {"name": "Shears"}))
    assert (odo.sheet.items[0].name, odo.sheet.items[0].parts) == ("Shears", ("left-arm",))


def test_the_first_part_to_be_ticked_outlives_an_error(odo):
    refused = odo.does("proficiency", 1, name="", parts="head")
    saved(odo.person.post("mazerats:proficiency", odo.slug, 1, **filled(refused) | {"name": "Law"}))
    assert odo.sheet.proficiencies[0].parts == ("head",)


def test_a_stale_page_is_told_that_an_item_has_gone(odo):
    saved(odo.does("strike-off", "items", 1))
    with nothing_changes():
        for route in ("strike", "attack", "item"):
            assert "no longer on the sheet" in refusal(odo.does(route, 1, dodge=0))


def test_a_stale_page_cannot_reach_what_took_the_place_of_an_item(odo):
    saved(odo.does("strike-off", "items", 1))
    saved(odo.does("buy", ware="heavy-armour", found="on"))
    with nothing_changes():
        assert "no longer on the sheet" in refusal(odo.does("strike-off", "items", 1))


@pytest.mark.parametrize("listing", Listing)
def test_what_is_struck_off_can_be_brought_back_after_other_play(table, odo, listing):
    odo.given(slots=(SpellSlot(1, "Slow Rain"),), afflictions=(Affliction(1, "A cough"),))
    entry = listing.on(odo.sheet)[0]
    saved(odo.does("strike-off", listing, entry.id))
    saved(odo.does("nudge", tally="rations", by=1))
    saved(odo.person.post("bring-back", table.slug, Deletion.objects.get().pk))
    assert replace(listing.on(odo.sheet)[-1], id=entry.id) == entry


def test_a_former_player_cannot_put_things_back_on_the_sheet(table, gm, odo):
    saved(odo.does("strike-off", "items", 1))
    saved(gm.submit("hand-over", odo.slug, seat=gm.seat.pk))
    with nothing_changes():
        reply = odo.person.post("bring-back", table.slug, Deletion.objects.get().pk)
    assert reply.status_code == 403
