import pytest

from rules.mouseguard.conditions import Condition
from rules.mouseguard.efforts import Effort, TraitUse
from rules.mouseguard.ratings import Rating
from rules.mouseguard.settings import Sixes
from rules.mouseguard.testing import attempt, recover, versus
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mouseguard.factories import GuardFactory


@pytest.mark.parametrize(
    ("sixes", "successes", "passed"), [(Sixes.DOUBLE, 3, True), (Sixes.OPEN, 2, False)]
)
def test_6_4_3_1_passes_obstacle_3_but_not_the_books_way(sixes, successes, passed):
    with scripted(6, 4, 3, 1) as dice:
        guard, [rolled] = attempt(GuardFactory(), Effort("fighter"), 3, sixes, dice)
    assert (rolled.successes, rolled.passed) == (successes, passed)
    assert guard.record("fighter") == Rating(4, passed, not passed)


@pytest.mark.parametrize(
    ("theirs", "passed", "marked"),
    [((4, 1), True, Rating(2, 1, 0)), ((6, 1), None, Rating(2)), ((6, 4), False, Rating(2, 0, 1))],
)
def test_a_versus_test_must_beat_the_opponent_and_a_tie_marks_nothing(theirs, passed, marked):
    with scripted(4, 5, *theirs) as dice:
        guard, [rolled] = versus(GuardFactory(), Effort("cook"), 2, Sixes.DOUBLE, dice)
    assert (rolled.passed, guard.record("cook")) == (passed, marked)


def test_a_trait_that_hurts_gives_an_opponent_two_dice_for_two_checks():
    effort = Effort("cook", trait="Bold", trait_use=TraitUse.HURT)
    with scripted(4, 4, 1, 1, 1) as dice:
        guard, [rolled] = versus(GuardFactory(), effort, 1, Sixes.DOUBLE, dice)
    assert (guard.checks, rolled.theirs) == (2, (1, 1, 1))
    with pytest.raises(Refusal, match="Only a versus test"):
        attempt(guard, effort, 2, Sixes.DOUBLE, dice)


@pytest.mark.parametrize(
    ("condition", "tested", "obstacle", "number"),
    [
        (Condition.HUNGRY, "cook", 2, 2),
        (Condition.HUNGRY, "resources", 1, 3),
        (Condition.ANGRY, "will", 2, 4),
        (Condition.TIRED, "health", 3, 4),
        (Condition.INJURED, "health", 4, 4),
        (Condition.SICK, "will", 4, 4),
    ],
)
def test_recovery_takes_exactly_its_obstacle(condition, tested, obstacle, number):
    ailing = GuardFactory(conditions=(condition,))
    for successes, left in [(obstacle, ()), (obstacle - 1, (condition,))]:
        with scripted(*[4] * successes, *[1] * (number - successes)) as dice:
            guard, _ = recover(ailing, condition, Effort(tested), Sixes.DOUBLE, dice)
        assert guard.conditions == left


def test_what_is_heavy_hinders_recovery_from_tiredness():
    guard = GuardFactory(conditions=(Condition.TIRED,), weapon="Shield", armour="Light Armour")
    with scripted(4, 4) as dice:
        _, [rolled] = recover(guard, Condition.TIRED, Effort("health"), Sixes.DOUBLE, dice)
    assert rolled.parts == [("Health", 4), ("Shield", -1), ("Light Armour", -1)]


@pytest.mark.parametrize(
    ("condition", "tested", "reason"),
    [
        (Condition.TIRED, "health", "first recover from being Angry"),
        (Condition.SICK, "will", "is not Sick"),
        (Condition.ANGRY, "health", "takes Will"),
    ],
)
def test_recovery_goes_in_order_and_by_its_own_test(condition, tested, reason):
    guard = GuardFactory(conditions=(Condition.ANGRY, Condition.TIRED))
    with scripted() as dice, pytest.raises(Refusal, match=reason):
        recover(guard, condition, Effort(tested), Sixes.DOUBLE, dice)
