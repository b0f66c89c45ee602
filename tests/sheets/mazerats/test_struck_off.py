from dataclasses import replace

import pytest

from campaigns.models import Deletion
from rules.mazerats.adventurer import Affliction, SpellSlot
from rules.mazerats.entries import Listing
from tests.support.reading import saved
from tests.support.stored import nothing_changes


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
