import pytest

from rules.mazerats import growth
from rules.mazerats.adventurer import Proficiency, SpellSlot
from rules.mazerats.body import Stat
from rules.mazerats.checks import usual_attack
from rules.mazerats.gear import Kind, new_item
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mazerats.factories import AdventurerFactory


@pytest.mark.parametrize(("face", "strength", "health"), [(3, 3, 5), (4, 4, 6)])
def test_a_stat_rises_only_if_the_die_beats_it(face, strength, health):
    with scripted(face) as dice:
        after, _ = growth.level_up(AdventurerFactory(levels_due=1), Stat.STRENGTH, dice)
    assert (after.level, after.strength, after.health, after.levels_due) == (2, strength, health, 0)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "no level to take"),
        ({"levels_due": 1, "strength": 5}, "Strength stops at 5"),
        ({"levels_due": 1, "level": 30}, "up to 30"),
    ],
)
def test_a_level_that_cannot_be_taken_is_refused(fields, reason):
    with scripted() as dice, pytest.raises(Refusal, match=reason):
        growth.level_up(AdventurerFactory(**fields), Stat.STRENGTH, dice)


def test_a_session_earns_one_lesson():
    spent = growth.spend_lesson(AdventurerFactory(lessons_due=1))
    with pytest.raises(Refusal, match="until a session ends"):
        growth.spend_lesson(spent)


def test_a_proficiency_with_a_weapon_applies_to_its_attacks():
    after, _ = growth.add_proficiency(
        AdventurerFactory(items=(new_item(1, "Bow", Kind.RANGED_WEAPON),)), "", 1
    )
    assert usual_attack(after, after.items[0]).proficiency.name == "Bow"


def test_nothing_is_learnt_twice():
    with pytest.raises(Refusal, match="already proficient"):
        growth.add_proficiency(
            AdventurerFactory(proficiencies=(Proficiency(1, "Lifting"),)), "lifting"
        )


def test_casting_empties_the_slot():
    after, [cast] = growth.cast(AdventurerFactory(slots=(SpellSlot(1, "Amber Fog"),)), 1)
    assert (after.slots, cast.spell) == ((SpellSlot(1),), "Amber Fog")
    with pytest.raises(Refusal, match="empty"):
        growth.cast(after, 1)
