from html import unescape

import pytest

from sheets.mausritter.gm.lore.models import RollTable
from tests.support.reading import buttons, filled, saved


@pytest.fixture
def wild(table, gm):
    entries = "d6 rat footpads, hiding badly\nA rat trap"
    gm.post("mausritter:new-table", table.slug, name="Wild", kind="encounters", entries=entries)
    gm.submit("mausritter:whereabouts", table.slug, setting="wild")
    gm.use_real_dice()
    return RollTable.objects.get()


def test_the_clocks_encounter_opens_a_fight_with_its_creatures(table, gm, arena, wild):
    gm.post("mausritter:roll-encounter", table.slug, dice_earlier="1 1")
    address = buttons(gm.open("party", table.slug))["Start this fight"]
    form = filled(gm.client.get(unescape(address)))
    gm.post("mausritter:start-fight", table.slug, **form, dice_earlier="2")
    assert [foe.name for foe in arena.battle.foes.values()] == ["Rat 1", "Rat 2"]


@pytest.mark.parametrize("faces", ["2 1", "1 2"])
def test_an_omen_or_the_gms_own_entry_chooses_no_creature(table, gm, wild, faces):
    saved(gm.post("mausritter:roll-encounter", table.slug, dice_earlier=faces))
    assert "?" not in buttons(gm.open("party", table.slug))["Start a fight"]


def test_an_entry_offers_its_fight_once_it_is_rolled(table, gm, wild):
    assert "creature=rat" not in gm.open("mausritter:tables", table.slug).text
    gm.post("mausritter:roll-on-table", table.slug, wild.pk, dice_earlier="1")
    assert "creature=rat&amp;number=d6" in gm.open("mausritter:tables", table.slug).text
