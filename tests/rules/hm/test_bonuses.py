from dataclasses import replace

import pytest

from rules.hm.bonuses import Bonus, Struggle, earned
from rules.hm.contenders import Arms
from tests.support.hm.mice import RAT

BARE = RAT
KNIFE = replace(RAT, arms=Arms.LIGHT)
KNIGHT = replace(RAT, arms=Arms.WAR, armoured=True)


@pytest.mark.parametrize(
    ("own", "other", "struggle", "bonuses"),
    [
        (KNIGHT, KNIFE, Struggle.FIGHT, (Bonus.WAR_WEAPONS, Bonus.ARMOURED)),
        (KNIGHT, KNIGHT, Struggle.FIGHT, ()),
        (KNIFE, BARE, Struggle.FIGHT, (Bonus.LIGHT_WEAPONS,)),
        (KNIFE, KNIGHT, Struggle.FIGHT, ()),
        (KNIFE, KNIGHT, Struggle.CRAMPED_FIGHT, (Bonus.CRAMPED,)),
        (BARE, KNIGHT, Struggle.CHASE, (Bonus.UNARMOURED,)),
        (KNIGHT, BARE, Struggle.CHASE, ()),
        (KNIGHT, BARE, Struggle.WITS, ()),
    ],
)
def test_gear_earns_its_bonuses_against_the_right_opponent(own, other, struggle, bonuses):
    assert earned(own, other, struggle) == bonuses
