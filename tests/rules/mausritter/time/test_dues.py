from dataclasses import replace

import pytest

from rules.mausritter.followers import pay
from rules.mausritter.meals import dine
from rules.mausritter.mouse import Footing, Needs
from rules.mausritter.rests import Length, Meal, Plan, rest
from rules.mausritter.time.dues import end_day, go_hungry, wages_owed
from tests.support.dice import scripted
from tests.support.mausritter.builders import follower, inventory, layout_of, mouse, warband


def at_midnight(places=None):
    return end_day(mouse(places))


def days_later(who, days):
    for _ in range(days):
        who = end_day(who)
    return who


@pytest.mark.parametrize(
    ("plan", "missed"),
    [
        (Plan(Length.SHORT), (1, 1)),
        (Plan(Length.LONG, Meal.NONE), (1, 0)),
        (Plan(Length.LONG, Meal.RATION), (0, 0)),
        (Plan(Length.LONG, Meal.ELSEWHERE), (0, 0)),
        (Plan(Length.FULL, board=0), (0, 0)),
    ],
)
def test_what_each_rest_counts_for(plan, missed):
    with scripted() as dice:
        needs = end_day(rest(at_midnight({"pack-1": "rations"}), plan, dice)[0]).needs
    assert (needs.missed_meals, needs.missed_rests) == missed


def test_a_meal_counts_for_one_day_only():
    fed, _ = dine(at_midnight({"pack-1": "rations"}))
    assert [days_later(fed, days).needs.missed_meals for days in (1, 2)] == [0, 1]


def test_each_missed_day_brings_a_copy():
    hungry, _ = go_hungry(days_later(at_midnight(), 2))
    assert layout_of(hungry.inventory) == {"pack-1": "hungry", "pack-2": "hungry"}
    assert hungry.needs.missed_meals == 0


def test_a_season_of_hunger_brings_no_more_copies_than_there_are_slots():
    assert len(go_hungry(days_later(at_midnight(), 90))[0].inventory.cards) == 10


def test_wages_paid_ahead_fall_due_when_they_run_out():
    (_, paid), _ = pay(inventory(pips=9), follower(), 2)
    assert [wages_owed(days_later(paid, days)) for days in (2, 3, 5)] == [0, 1, 3]


def test_a_warband_is_owed_by_the_week_and_feeds_itself():
    assert [wages_owed(days_later(warband(), days)) for days in (6, 7, 14)] == [0, 1, 2]
    assert days_later(warband(), 3).needs == Needs(fed=False, slept=False, days_paid=-3)


def test_nothing_runs_up_for_a_follower_who_has_fled():
    assert days_later(replace(follower(), footing=Footing.FLED), 3).needs == Needs()
