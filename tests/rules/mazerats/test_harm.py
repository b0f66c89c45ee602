import pytest

from rules.mazerats.body import Injury, Part
from rules.mazerats.harm import DamageTaken, PartMarked, mark, take_damage
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mazerats.factories import AdventurerFactory


def hit(sheet, amount, *faces):
    with scripted(*faces) as dice:
        return take_damage(sheet, amount, dice)


def test_health_is_strength_and_level():
    assert AdventurerFactory(strength=3, level=2).health == 5


def test_passing_half_health_wounds_the_part_rolled():
    after, _ = hit(AdventurerFactory(), 3, 3)
    assert (after.health_left, after.injuries) == (1, {Part.LEFT_ARM: Injury.WOUNDED})


def test_exactly_half_is_no_wound():
    assert hit(AdventurerFactory(), 2)[0].injuries == {}


def test_the_wound_comes_once():
    _, events = hit(AdventurerFactory(level=5, damage=5), 1)
    assert list(map(type, events)) == [DamageTaken]


def test_a_blow_that_leaves_no_health_cripples_one_part_and_wounds_none():
    after, events = hit(AdventurerFactory(), 9, 2)
    assert (after.damage, after.injuries) == (4, {Part.CHEST: Injury.CRIPPLED})
    assert events[-1].grave is True


def test_damage_at_no_health_cripples_again():
    after, events = hit(
        AdventurerFactory(damage=4, injuries={Part.LEFT_ARM: Injury.CRIPPLED}), 1, 6
    )
    assert after.crippled == [Part.LEFT_ARM, Part.RIGHT_LEG]
    assert events[-1].grave is False


def test_a_wound_does_not_mend_a_crippled_part():
    after, _ = hit(AdventurerFactory(injuries={Part.LEFT_ARM: Injury.CRIPPLED}), 3, 3)
    assert after.crippled == [Part.LEFT_ARM]


def test_no_damage_is_refused():
    with pytest.raises(Refusal, match="at least 1"):
        hit(AdventurerFactory(), 0)


def test_a_part_is_healed_by_hand():
    after, events = mark(
        AdventurerFactory(injuries={Part.HEAD: Injury.WOUNDED}), Part.HEAD, Injury.SOUND
    )
    assert (after.injuries, list(map(type, events))) == ({}, [PartMarked])
