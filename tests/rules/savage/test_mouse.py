from dataclasses import replace

import pytest

from rules.dice import RandomDice
from rules.savage.attacks import attack
from rules.savage.catalogue.armour import ARMOUR
from rules.savage.catalogue.edges import EDGES
from rules.savage.catalogue.hindrances import HINDRANCES
from rules.savage.corrections import correct
from rules.savage.mouse import SHEET
from rules.savage.trait_rolls import Situation, circumstances, roll_trait
from rules.savage.traits import TRAITS, Skill
from tests.support.savage.factories import SheetFactory


def test_a_sheet_is_stored_in_the_middle_of_an_attack():
    after, _ = attack(SheetFactory(), 0, Skill.FIGHTING, RandomDice())
    assert SHEET.read(SHEET.write(after)).roll.trait is Skill.FIGHTING


def test_a_mouse_with_everything_can_roll_anything():
    laden = SheetFactory(edges=tuple(EDGES), hindrances=tuple(HINDRANCES), armour=tuple(ARMOUR))
    for trait in TRAITS.values():
        situation = Situation(tuple(circumstances(laden, trait)))
        after, _ = roll_trait(laden, trait, RandomDice(), situation)
        assert SHEET.read(SHEET.write(after)) == after


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"edges": ["wizard"]}, "no Edge called wizard"),
        ({"armour": ["cloak", "cloak"]}, "listed twice"),
        ({"attributes": {"vigor": 6}}, "attribute is missing"),
        ({"skills": {"guts": 7}}, "4, 6, 8, 10 or 12"),
    ],
)
def test_an_impossible_sheet_is_not_read(change, reason):
    with pytest.raises(ValueError, match=reason):
        SHEET.read(SHEET.write(SheetFactory()) | change)


def test_a_correction_says_what_changed():
    before = SheetFactory(guts=4)
    _, (told,) = correct(before, replace(before, skills={Skill.GUTS: 8}, edges=("luck",)))
    assert told.changes == [("Guts", "d4", "d8"), ("Luck", "", "yes")]
    assert correct(before, before) == (before, [])
