from dataclasses import replace

import pytest

from rules.mouseguard import chances
from rules.mouseguard.conditions import Condition
from rules.mouseguard.conflicts import disposition, muster, rolling
from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.kinds import Kind
from rules.mouseguard.conflicts.teams import Team
from rules.mouseguard.efforts import Effort, TraitUse
from rules.mouseguard.ratings import Rating
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import Ability
from rules.mouseguard.trials import Chance
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mouseguard.factories import ConflictFactory, GuardFactory
from tests.support.mouseguard.staging import ATTACK, DEFEND, FEINT, OPPOSITION, revealed

FIGHTER = Effort("fighter")


def begun(kind, mice):
    weasels = Team("Weasels", members=muster.foes("Weasel", 3, 2))
    return muster.begin(Conflict(), kind, mice, "", weasels)[0]


def starting(kind, mice, base, *faces):
    with scripted(*faces) as dice:
        (conflict, _), _ = disposition.roll_for_patrol(
            begun(kind, mice), mice, "sorrel", FIGHTER, base, Sixes.DOUBLE, dice
        )
    return conflict.patrol.start


def rolled(conflict, effort, *faces):
    with scripted(*faces) as dice:
        return rolling.roll_for_mouse(conflict, GuardFactory(), effort, Sixes.DOUBLE, dice, dice)[0]


def test_disposition_is_successes_and_the_base():
    assert starting(Kind.FIGHT, {"sorrel": GuardFactory()}, Ability.HEALTH, 6, 4, 3, 1) == 7


@pytest.mark.parametrize(
    ("armour", "faces"), [("Light Armor", (1, 1, 1, 1, 4)), ("heavy armour", (1,) * 4)]
)
def test_armour_from_the_sheet_steadies_a_disposition(armour, faces):
    assert (
        starting(Kind.FIGHT, {"sorrel": GuardFactory(armour=armour)}, Ability.NATURE, *faces) == 5
    )


@pytest.mark.parametrize(("kind", "base", "start"), [("fight", "health", 3), ("speech", "will", 2)])
def test_each_condition_in_the_team_counts_once_and_anger_only_against_will(kind, base, start):
    mice = {
        "sorrel": GuardFactory(conditions=(Condition.HUNGRY,)),
        "burr": GuardFactory(name="Burr", conditions=(Condition.HUNGRY, Condition.ANGRY)),
    }

    assert starting(Kind(kind), mice, Ability(base), 1, 1, 1, 1) == start


def test_an_argument_cannot_rest_on_health():
    with pytest.raises(Refusal, match="adds Will"):
        starting(Kind.ARGUMENT, {"sorrel": GuardFactory()}, Ability.HEALTH)


def test_the_opposition_rolls_with_help_and_an_enemy_adds_three():
    conflict = begun(Kind.FIGHT, {"sorrel": GuardFactory()})
    with scripted(4, 4, 1, 6) as dice:
        conflict, _ = disposition.roll_for_opposition(conflict, 5, True, Sixes.OPEN, dice)

    assert (conflict.opposition.start, conflict.stage) == (11, Stage.DISPOSITION)


def test_a_versus_roll_brings_on_the_other_sides_and_is_marked():
    conflict, guard = rolled(revealed(ATTACK, DEFEND), FIGHTER, 6, 4, 4, 1, 4, 1, 1)

    assert (conflict.patrol.play.successes, conflict.opposition.play.successes) == (4, 1)
    assert guard.record("fighter") == Rating(4, passes=1)


def test_a_trait_can_give_two_more_dice_to_an_opponent_who_has_rolled():
    with scripted(4, 1, 1) as dice:
        conflict, _ = rolling.roll_without_sheet(
            revealed(ATTACK, DEFEND), OPPOSITION, Sixes.DOUBLE, dice
        )
    effort = replace(FIGHTER, trait="Bold", trait_use=TraitUse.HURT)

    conflict, guard = rolled(conflict, effort, 4, 4, 1, 1, 5, 5)

    assert conflict.opposition.play.successes == 3
    assert (guard.checks, guard.record("fighter").fails) == (2, 1)


def test_a_second_chance_changes_the_roll():
    conflict, guard = rolled(revealed(ATTACK, FEINT), FIGHTER, 1, 1, 1, 1)
    offer = chances.Offer(Chance.TRAIT, "Calm")
    assert offer in rolling.offers(conflict, guard)
    with scripted(6, 4, 1, 1) as dice:
        guard, _ = chances.take(guard, offer, dice)

    assert rolling.follow_second_chance(conflict, guard, "Calm").patrol.play.successes == 3


def test_a_disarmed_trait_is_of_no_use():
    conflict = revealed(ATTACK, FEINT, ConflictFactory(lost=("Bold",)))

    with pytest.raises(Refusal, match="lost the use of Bold"):
        rolled(conflict, replace(FIGHTER, trait="Bold"))


def test_a_foiled_feint_cannot_be_rolled():
    with pytest.raises(Refusal, match="nothing to roll"):
        rolled(revealed(FEINT, ATTACK), FIGHTER)
