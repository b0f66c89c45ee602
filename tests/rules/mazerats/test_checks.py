import pytest

from rules.mazerats.adventurer import Proficiency
from rules.mazerats.body import Injury, Part, Stat
from rules.mazerats.checks import (
    Attempt,
    Modifier,
    attack,
    check,
    pool_for,
    usual_attack,
    usual_attempt,
)
from rules.mazerats.gear import Item, Kind, new_item
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mazerats.factories import AdventurerFactory

SNEAKING = Proficiency(1, "Sneaking", parts=(Part.LEFT_LEG, Part.RIGHT_LEG))


def rolled(sheet, attempt, *faces, needed=1):
    with scripted(*faces) as dice:
        return check(sheet, attempt, dice, needed)[0]


def test_a_tired_proficient_adventurer_rolls_a_die_fewer_and_succeeds_on_threes():
    sheet = AdventurerFactory(dexterity=4, exhaustion=1, proficiencies=(SNEAKING,))
    roll = rolled(sheet, usual_attempt(sheet, Stat.DEXTERITY, 1), 1, 3, 4).roll
    assert roll.successes == 2
    assert roll.modifiers == (Modifier("exhaustion", -1),)
    assert roll.proficiency == "Sneaking"


@pytest.mark.parametrize(
    ("known", "successes"), [(None, 2), (SNEAKING, 3), (Proficiency(1, "Sneaking", True), 4)]
)
def test_training_widens_the_faces_that_succeed(known, successes):
    checked = rolled(AdventurerFactory(strength=5), Attempt(Stat.STRENGTH, known), 1, 2, 3, 4, 5)
    assert checked.roll.successes == successes


def test_exhaustion_tells_on_the_body_and_stress_on_the_mind():
    sheet = AdventurerFactory(strength=5, dexterity=5, will=5, exhaustion=1, stress=2)
    assert [pool_for(sheet, Attempt(stat)).size for stat in Stat] == [4, 4, 3]


def test_a_pool_of_no_dice_fails_without_a_roll():
    assert rolled(AdventurerFactory(stress=2), Attempt(Stat.WILL)).passed is False


def test_a_hard_task_needs_more_successes():
    attempt = Attempt(Stat.DEXTERITY, extra=1)
    assert rolled(AdventurerFactory(), attempt, 1, 2, 6, needed=2).passed is True
    assert rolled(AdventurerFactory(), attempt, 1, 3, 6, needed=2).passed is False


def test_a_wound_counts_only_when_its_part_is_used():
    injuries = dict.fromkeys([Part.LEFT_LEG, Part.HEAD], Injury.WOUNDED)
    sheet = AdventurerFactory(injuries=injuries, proficiencies=(SNEAKING,))
    assert pool_for(sheet, usual_attempt(sheet, Stat.DEXTERITY)).modifiers == ()
    assert pool_for(sheet, usual_attempt(sheet, Stat.DEXTERITY, 1)).modifiers == (
        Modifier("wounded left leg", -1),
    )
    assert pool_for(sheet, usual_attempt(sheet, Stat.STRENGTH, part=Part.LEFT_LEG)).size == 2
    assert pool_for(sheet, usual_attempt(sheet, Stat.WILL)).modifiers == (
        Modifier("wounded head", -1),
    )


def test_a_crippled_arm_cannot_swing_a_heavy_weapon():
    sheet, maul = (
        AdventurerFactory(injuries={Part.LEFT_ARM: Injury.CRIPPLED}),
        new_item(1, "Maul", Kind.HEAVY_WEAPON),
    )
    with scripted() as dice, pytest.raises(Refusal, match="left arm is crippled"):
        attack(sheet, maul, usual_attack(sheet, maul), 0, dice)


@pytest.mark.parametrize(
    ("kind", "dodge", "damage"),
    [
        (Kind.HEAVY_WEAPON, 1, 4),
        (Kind.LIGHT_WEAPON, 1, 3),
        (Kind.RANGED_WEAPON, 0, 3),
        (Kind.IMPROVISED, 1, 2),
        (Kind.SHIELD, 1, 2),
        (Kind.UNARMED, 1, 1),
        (Kind.HEAVY_WEAPON, 2, 0),
    ],
)
def test_two_successes_deal_damage_by_weapon_if_they_beat_the_dodge(kind, dodge, damage):
    sheet, weapon = AdventurerFactory(), Item(1, "Thing", kind)
    with scripted(1, 2, 5) as dice:
        [struck] = attack(sheet, weapon, usual_attack(sheet, weapon), dodge, dice)
    assert struck.damage == damage


def test_a_weapon_whose_proficiency_has_gone_is_wielded_untrained():
    assert usual_attack(AdventurerFactory(), Item(1, "Axe", proficiency=7)).training == "untrained"
