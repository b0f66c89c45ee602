import pytest

from rules.dice import TypedDice
from rules.mausritter.factions.examples import EXAMPLES
from rules.mausritter.factions.goals import Effort, Goal, interfere, work_towards
from rules.outcomes import Refusal
from tests.support.mausritter.builders import kinds

FORD = Goal("Hold the ford", 5)


def rolled(goal, face, effort):
    return work_towards("Voles", goal, effort, TypedDice([face]))


def test_each_resource_adds_one_to_the_roll_and_each_of_the_rivals_takes_one_away():
    effort = Effort(("Boats", "Spies"), "Rats", ("A gang",))
    once, _ = rolled(FORD, 3, effort)
    twice, _ = rolled(once, 5, effort)
    assert (once.marked, twice.marked) == (1, 3)


@pytest.mark.parametrize(
    ("effort", "marks"),
    [
        (Effort(), [0, 0, 0, 1, 1, 2]),
        (Effort(tuple("abcd")), [1, 2, 2, 2, 2, 2]),
        (Effort((), "Rats", tuple("ab")), [0, 0, 0, 0, 0, 1]),
    ],
)
def test_four_or_five_earn_a_mark_and_six_or_more_earn_two(effort, marks):
    assert [rolled(FORD, face, effort)[0].marked for face in range(1, 7)] == marks


def test_the_last_mark_finishes_a_goal_in_secret_and_spare_marks_are_lost():
    goal, events = rolled(Goal("Dam it", 2, 1), 6, Effort())
    assert (goal.marked, kinds(events)) == (2, ["faction_rolled", "goal_finished"])
    assert all(each.secret for each in events)
    with pytest.raises(Refusal, match="already finished"):
        rolled(goal, 6, Effort())


@pytest.mark.parametrize(("marks", "marked"), [(1, 3), (3, 4), (-1, 1), (-3, 0)])
def test_the_players_mark_or_erase_progress(marks, marked):
    assert interfere("Voles", Goal("Dam it", 4, 2), marks)[0].marked == marked


@pytest.mark.parametrize(("marks", "reason"), [(0, "1 to 3"), (4, "1 to 3"), (-1, "no marks")])
def test_meddling_has_limits(marks, reason):
    with pytest.raises(Refusal, match=reason):
        interfere("Voles", FORD, marks)


def test_the_examples_have_the_numbers_of_the_srd():
    numbers = [
        f"{len(each.resources)}:{''.join(str(goal.needed) for goal in each.goals)}"
        for each in EXAMPLES.values()
    ]
    assert " ".join(numbers) == "3:335 3:235 2:235 2:234 3:235 3:345 2:345 2:335 2:336 3:245"
