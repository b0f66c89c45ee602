import pytest

from rules.mazerats.adventurer import Affliction, SpellSlot
from rules.mazerats.body import Injury, Part
from tests.support.reading import words


@pytest.fixture(autouse=True)
def worn(odo):
    odo.given(
        damage=3,
        levels_due=1,
        mind_broken=True,
        injuries={Part.LEFT_ARM: Injury.WOUNDED},
        afflictions=(Affliction(1, "Fever"),),
        slots=(SpellSlot(1, "Slow Rain"),),
    )


def test_the_printed_sheet_has_what_play_needs(odo):
    paper = words(odo.person.open("print-sheet", odo.slug))
    wanted = ["Weaver · Level 1", "3 Left arm Wounded", "Fever", "Slow Rain", "Rations 3"]
    wanted += ["Light weapon STR on 1–3, successes + 1 damage", "Weaver on 1–3"]
    wanted += ["Level up due", "Sleep brings an affliction"]
    assert [each for each in wanted if each not in paper] == []


def test_the_printed_party_has_everybodys_state_and_the_hazard_die(odo, gm):
    paper = words(gm.open("print-party", odo.table.slug))
    wanted = ["Health 1/4", "Left arm wounded", "Carries Light weapon", "1 Light", "1 Weather"]
    wanted += ["Spell slots Slow Rain", "Level up due"]
    assert [each for each in wanted if each not in paper] == []
