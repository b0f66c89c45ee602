import pytest
from django.urls import reverse

from sheets.mausritter.gm.lore.models import Lore
from tests.support.reading import refusal, saved
from tests.support.stored import last_entry


def test_a_pin_is_moved_unpinned_and_put_back(land):
    kettle = land.pin("5049", "site", "The Old Kettle")

    saved(land.do("pin", "5150", lore=kettle.pk))
    assert (list(land["5049"].pins), list(land["5150"].pins)) == ([], [kettle])
    assert "no longer pinned" in refusal(land.do("unpin", "5049", kettle.pk))

    saved(land.do("unpin", "5150", kettle.pk))
    assert Lore.objects.get().column is None

    land.undo()
    assert list(land["5150"].pins) == [kettle]


def test_undo_does_not_pin_to_a_hex_that_has_gone(land):
    kettle = land.pin("5049", "site", "The Old Kettle")
    saved(land.do("pin", "5150", lore=kettle.pk))
    moved = last_entry()
    saved(land.do("remove", "5049"))

    assert "Undo that first" in refusal(land.undo(moved))


@pytest.mark.parametrize("kind", ["settlement", "site", "person"])
def test_something_new_is_rolled_on_to_a_hex(land, table, gm, kind):
    saved(land.do("roll-pin", "5149", kind=kind))

    lore = land["5149"].pins.get(kind=kind, known=False)
    assert reverse("mausritter:lore", args=[table.slug, lore.pk]) in land.panel(gm, "5149").text
