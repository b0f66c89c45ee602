from html import unescape

import pytest
from django.urls import reverse

from sheets.mausritter.gm.fights.models import Foe
from sheets.mausritter.gm.lore.models import RollTable
from tests.support.reading import buttons, errors, filled, saved, words
from tests.support.stored import nothing_changes

START = "mausritter:start-fight"


def test_dex_saves_put_the_party_before_or_after_and_lead_to_the_fight(arena, sorrel, burr):
    reply = arena.do("start-fight", creature="rat", number=2, dice="9 10")
    assert reply["HX-Redirect"] == reverse("mausritter:fight", args=[arena.slug])
    assert arena.order() == [[], ["Sorrel"], ["Rat 1", "Rat 2"], ["Burr"]]
    assert "The party faces Rat 1, Rat 2. 9 Sorrel goes before. DEX 9" in arena.page(arena.gm)


def test_a_frog_goes_first_unless_it_shares_in_the_surprise(arena, sorrel):
    arena.start("rat")
    arena.start("frog")
    arena.do("next-round")
    arena.start("frog")
    assert arena.order() == [["Frog 2"], ["Sorrel"], ["Rat", "Frog"], []]


def test_starting_again_adds_to_the_fight(arena, gm):
    arena.start("rat")
    assert "Add to the fight" in words(gm.get(START, arena.slug))
    arena.start("rat", variant_rat=4)
    assert [(f.name, f.creature.armour) for f in arena.battle.foes.values()] == [
        ("Rat", 0),
        ("Rat 2", 1),
    ]


def test_the_dialog_shows_what_a_variant_would_be(arena):
    with nothing_changes():
        shown = words(arena.start("centipede", variant_centipede=1, preview=1))
    assert "12 HP · STR 15 · DEX 12 · WIL 8 · Armour 2 · Venomous bite d6 DEX" in shown


def test_too_many_creatures_are_refused_beside_the_number(arena):
    assert errors(arena.start("rat", number=0)) == {"number": "Enter a number from 1 to 30."}
    arena.start("rat", number=30)
    with nothing_changes():
        assert errors(arena.start("owl")) == {"number": "A fight holds up to 30 creatures."}


def test_how_many_can_be_dice(table, gm):
    gm.roll("3", "mausritter:start-fight", table.slug, number="d4+1")
    assert Foe.objects.count() == 4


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
