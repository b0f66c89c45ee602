import pytest

from campaigns.models import Deletion
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise, WiseMark
from sheets.mouseguard.traits import tag_of
from tests.support.mouseguard.guards import a_guard
from tests.support.reading import saved

TRAIT, WISE = Trait("Moonstruck", 2), Wise("Ford-wise", (WiseMark.PASS,))


@pytest.mark.parametrize(("route", "removed"), [("drop-trait", TRAIT), ("drop-wise", WISE)])
def test_what_is_removed_comes_back_as_it_was_after_other_changes(table, route, removed):
    rue = table.enlist(table.ash, a_guard("Rue", traits=(TRAIT,), wises=(WISE,)))
    saved(table.press(table.ash, route, rue, tag_of(removed)))
    saved(table.press(table.ash, "nudge", rue, points="fate", by=1))

    table.ash.post("bring-back", table.slug, Deletion.objects.get().pk)

    assert (table.sheet(rue).traits, table.sheet(rue).wises) == ((TRAIT,), (WISE,))
