from dataclasses import replace

import pytest

from rules.documents import Format
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.body import Stat
from rules.mazerats.creation import Choices, Talent, create
from rules.outcomes import Refusal
from tests.support.dice import scripted

ODO = Choices(
    "Odo",
    "Gravedigger",
    best=Stat.WILL,
    worst=Stat.DEXTERITY,
    combat_gear="heavy-weapon",
    combat_gear_name="Mattock",
    talent=Talent.WEAPON,
    items=("rations", "torches", "shovel"),
    other_items=("Rope", "Chalk", "Bell"),
)


def made(**changes):
    with scripted(2, 3, 6) as dice:
        return create(replace(ODO, **changes), dice)[0]


def test_a_new_adventurer_has_what_was_chosen_and_three_dice_of_silver():
    odo = made()
    assert (odo.strength, odo.dexterity, odo.will, odo.health, odo.silver) == (2, 1, 3, 3, 11)
    assert [each.name for each in odo.proficiencies] == ["Gravedigger", "Mattock"]
    names = ["Mattock", "Shovel", "Rope", "Chalk", "Bell", "Bare hands"]
    assert [item.name for item in odo.items] == names
    assert (odo.supplies.rations, odo.supplies.torches) == (3, 3)


def test_a_spell_slot_takes_the_place_of_the_second_proficiency():
    odo = made(talent=Talent.SPELL_SLOT)
    assert (len(odo.proficiencies), len(odo.slots)) == (1, 1)


@pytest.mark.parametrize(
    ("changes", "about"),
    [
        ({"worst": Stat.WILL}, "worst"),
        ({"profession": ""}, "profession"),
        ({"items": ("rations", "torches", "shovel", "oil")}, "items"),
        ({"combat_gear": "heavy-armour"}, "combat_gear"),
        ({"talent": Talent.PROFICIENCY}, "proficiency"),
        ({"trade_weapon_name": "Spade"}, "trade_weapon"),
    ],
)
def test_an_illegal_build_is_refused_before_any_die_is_rolled(changes, about):
    with scripted() as dice, pytest.raises(Refusal) as refused:
        create(replace(ODO, **changes), dice)
    assert refused.value.about == about


def test_a_sheet_is_stored_whole_and_no_two_items_share_an_id():
    sheets, odo = Format(Adventurer), made()
    assert sheets.read(sheets.write(odo)) == odo
    with pytest.raises(ValueError, match="same id"):
        sheets.read(sheets.write(odo) | {"items": [{"id": 1, "name": "Rope"}] * 2})
