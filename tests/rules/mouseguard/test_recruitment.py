from dataclasses import replace
from random import Random

import pytest

from rules.dice import RandomDice
from rules.mouseguard.ranks import GRANTS, Rank
from rules.mouseguard.recruitment.building import build
from rules.mouseguard.recruitment.choices import Choices
from rules.mouseguard.recruitment.review import faults, recruit
from rules.mouseguard.recruitment.suggestions import filled_in
from rules.mouseguard.traits import Trait
from rules.outcomes import Refusal
from tests.support.mouseguard.factories import GuardFactory

PICKS = {
    "home_skill": ("weaver",),
    "home_trait": ("Bold",),
    "talent": ("scout",),
    "parents_trade": ("weaver",),
    "social": ("orator",),
    "apprenticeship": ("smith",),
    "mentoring": ("fighter",),
    "specialty": ("pathfinder",),
    "born_trait": ("Bold",),
}
FINISHED = Choices(
    name="Sorrel",
    rank=Rank.PATROL_GUARD,
    home="Burdock Hollow",
    picks=PICKS,
    points={"fighter": 3, "scout": 4, "cook": 1},
    wises=("Owl-wise", "Rain-wise", "Inn-wise"),
    cloak="Green",
)


def choosing(picks=None, **changes):
    return replace(FINISHED, picks=PICKS | (picks or {}), **changes)


def test_a_patrol_guard_has_will_4_health_4_three_wises_and_eight_points():
    guard, _ = recruit(FINISHED)
    assert (guard.rating("will"), guard.rating("health"), len(guard.wises)) == (4, 4, 3)
    assert GRANTS[Rank.PATROL_GUARD].skill_points == 8
    assert (guard.nature, guard.fate, guard.persona, guard.age) == (3, 1, 1, 21)


def test_a_skills_first_point_makes_it_2_and_a_traits_makes_it_1():
    guard, _ = recruit(FINISHED)
    assert {key: rating.value for key, rating in guard.skills.items()} == {
        "cook": 2,
        "fighter": 5,
        "orator": 2,
        "pathfinder": 2,
        "scout": 6,
        "smith": 2,
        "weaver": 3,
    }
    assert guard.traits == (Trait("Bold", 2),)


def test_answers_move_nature_resources_and_circles():
    guard, _ = recruit(
        choosing({"born_trait": ("Extrovert",)}, answers=("runs", "afraid", "giving"))
    )
    ratings = [guard.rating(key) for key in ("nature", "resources", "circles", "fighter")]
    assert ratings == [5, 2, 4, 4]


def test_resources_and_circles_start_between_1_and_6():
    poor = build(Choices(rank=Rank.TENDERPAW, answers=("giving", "indebted", "hated", "runs")))
    rich = build(Choices(rank=Rank.GUARD_CAPTAIN, answers=("wealthy", "thrifty", "kin", "famous")))
    assert (poor.rating("resources"), poor.rating("circles"), poor.skills) == (1, 1, {})
    assert (rich.rating("resources"), rich.rating("circles")) == (6, 6)


@pytest.mark.parametrize(
    ("choices", "about", "reason"),
    [
        (choosing(age=51), "age", "21 to 50 seasons"),
        (choosing(answers=("hoards",)), "home_trait", "cannot start as Bold"),
        (choosing({"born_trait": ("Jaded",)}, answers=("friendly",)), "born_trait", "Jaded"),
        (choosing({"apprenticeship": ("scout",)}), "apprenticeship", "Scout is not on offer"),
        (choosing({"mentoring": ("healer", "hunter")}), "mentoring", "chooses only 1"),
        (choosing({"social": ()}), "social", "choose 1"),
        (choosing(points={"fighter": 3}), "points", "spend 5 more"),
        (choosing(points={"healer": 5, "hunter": 5}), "points", "2 too many"),
        (choosing(points={"haggler": 4, "hunter": 4}), "points", "cannot put 4 into Haggler"),
        (choosing(points={"scout": 5, "hunter": 3}), "points", "Scout would be 7"),
        (choosing(wises=("A", "B", "C", "D")), "wises", "only 3"),
        (choosing(wises=("A", "B", "a")), "wises", "must be different"),
        (choosing(name=""), "name", "Give your mouse a name"),
    ],
)
def test_an_illegal_recruit_is_refused_with_the_reason(choices, about, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        recruit(choices)
    assert refused.value.about == about


def test_a_tenderpaw_has_no_cloak():
    reasons = [fault.reason for fault in faults(choosing(rank=Rank.TENDERPAW))]
    assert "A Tenderpaw has not earned a cloak." in reasons


def test_no_two_of_a_patrol_share_a_specialty():
    with pytest.raises(Refusal, match="already Burr’s specialty"):
        recruit(FINISHED, [GuardFactory(name="Burr", specialty="pathfinder")])


@pytest.mark.parametrize("rank", Rank)
def test_what_is_filled_in_is_legal_and_keeps_what_was_chosen(rank):
    begun = Choices("Burr", rank, answers=("hoards", "friendly"), points={"fighter": 3})
    patrol = [GuardFactory(specialty="scout")]
    for seed in range(20):
        choices = filled_in(begun, patrol, RandomDice(Random(seed)))
        assert faults(choices, patrol) == []
        assert (choices.name, choices.answers) == ("Burr", begun.answers)
        assert choices.points["fighter"] >= 3
