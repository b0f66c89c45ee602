from dataclasses import replace

import pytest

from rules.outcomes import Refusal
from rules.savage.creation import Build, create, review, skill_cost
from rules.savage.traits import Attribute, Skill
from tests.support.savage.factories import SheetFactory

EVEN = dict.fromkeys(Attribute, 6)
FIFTEEN = {
    **dict.fromkeys([Skill.ATHLETICS, Skill.BOATING, Skill.GUTS, Skill.LOCKPICKING], 6),
    **{Skill.PERSUASION: 6, Skill.SHOOTING: 8, Skill.HEALING: 4},
}
SPENT = Build("Bracken", EVEN, FIFTEEN)


def test_every_mouse_starts_with_the_guards_gifts():
    made, (sworn,) = create(Build("Bracken"))
    assert made.skills == {"fighting": 6, "notice": 6, "stealth": 6, "knowledge_craft": 6}
    assert (made.edges, made.armour, made.bennies) == (("guard-mouse",), ("heavy-cloak",), 3)
    assert sworn.who == "Bracken"


def test_shooting_d8_on_agility_d6_costs_four():
    assert skill_cost(SheetFactory(agility=6, shooting=8), Skill.SHOOTING) == 4


@pytest.mark.parametrize(("agility", "cost"), [(4, 2), (6, 2), (8, 1)])
def test_a_free_skill_is_paid_for_only_above_d6(agility, cost):
    assert skill_cost(SheetFactory(agility=agility, fighting=8), Skill.FIGHTING) == cost


def test_a_free_skill_cannot_be_sold():
    assert review(Build(skills={Skill.NOTICE: 4})).mouse.skills[Skill.NOTICE] == 6


def test_there_are_five_and_fifteen_points():
    fresh, spent = review(Build()), review(SPENT)
    assert (fresh.attributes.left, fresh.skills.left) == (5, 15)
    assert (spent.attributes.left, spent.skills.left, spent.problems) == (0, 0, ())


def test_a_tenderpaw_has_fewer_points_no_cloak_and_another_benny():
    recruit = review(Build(hindrances=("tenderpaw",)))
    assert (recruit.attributes.left, recruit.skills.left, recruit.hindrances.left) == (3, 10, 2)
    assert (recruit.mouse.armour, recruit.mouse.bennies) == ((), 4)


@pytest.mark.parametrize("cloak", ["cloak", "heavy-cloak"])
def test_a_tenderpaw_cannot_pick_a_cloak_as_armour(cloak):
    with pytest.raises(Refusal, match="not earned a cloak"):
        create(Build("Pip", hindrances=("tenderpaw",), armour=(cloak,)))


def test_hindrances_buy_attribute_steps_edges_and_skill_points():
    build = replace(SPENT, hindrances=("heroic", "loyal", "quirk"), edges=("luck",))
    stronger = review(replace(build, attributes=EVEN | {Attribute.VIGOR: 8}))
    wiser = review(replace(build, skills=FIFTEEN | {Skill.TAUNT: 4}))
    assert (stronger.hindrances.left, stronger.problems) == (0, ())
    assert (wiser.hindrances.left, wiser.problems) == (1, ())


def test_overspending_is_refused_with_the_bill():
    build = replace(
        SPENT, hindrances=("loyal",), edges=("luck",), skills=FIFTEEN | {Skill.TAUNT: 4}
    )
    with pytest.raises(Refusal, match="you need 1 for skills, 2 for Edges, and have 1"):
        create(build)


@pytest.mark.parametrize(
    ("hindrances", "legal"),
    [
        ("heroic curious", True),
        ("heroic loyal quirk", True),
        ("heroic curious loyal", False),
        ("heroic curious yellow", False),
        ("loyal quirk mean", False),
        ("vow-minor vow-major", False),
    ],
)
def test_hindrances_are_limited(hindrances, legal):
    assert (not review(Build(hindrances=tuple(hindrances.split()))).problems) is legal


def test_acrobat_with_agility_d6_is_refused():
    with pytest.raises(Refusal, match="Acrobat needs Agility d8"):
        create(replace(SPENT, hindrances=("heroic",), edges=("acrobat",)))


def test_an_edge_may_rest_on_another_taken_with_it():
    build = Build("Bracken", hindrances=("heroic", "curious"), edges=("great-luck", "luck"))
    assert create(build)[0].bennies == 5


def test_an_elder_is_frailer_and_has_points_only_for_smarts_skills():
    elder = replace(SPENT, hindrances=("elderly",), edges=("luck",))
    learned = review(replace(elder, skills=FIFTEEN | {Skill.LORE: 8}))
    assert (learned.problems, learned.skills.given) == ((), 20)
    assert [learned.mouse.attributes[each] for each in Attribute] == [6, 6, 6, 4, 4]
    assert review(replace(elder, skills=FIFTEEN | {Skill.FIGHTING: 8})).problems


def test_a_mouse_needs_a_name():
    with pytest.raises(Refusal, match="needs a name"):
        create(Build())
