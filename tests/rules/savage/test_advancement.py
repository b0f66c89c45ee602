import pytest

from rules.outcomes import Refusal
from rules.savage import advancement
from rules.savage.advancement import award, raise_attribute, raise_skills, take_edge
from rules.savage.mouse import Advance
from rules.savage.traits import Attribute, Skill
from tests.support.savage.factories import SheetFactory


@pytest.mark.parametrize(
    ("xp", "due", "rank"),
    [
        *[(4, 0, "Novice"), (19, 3, "Novice"), (20, 4, "Seasoned"), (40, 8, "Veteran")],
        *[(60, 12, "Heroic"), (80, 16, "Legendary"), (89, 16, "Legendary"), (90, 17, "Legendary")],
    ],
)
def test_xp_earns_advances_and_ranks(xp, due, rank):
    after, _ = award(SheetFactory(), xp)
    assert (advancement.due(after), after.rank.label) == (due, rank)


def test_xp_cannot_go_below_nothing():
    with pytest.raises(Refusal, match="XP runs from 0"):
        award(SheetFactory(), -1)


def test_an_advance_must_be_earned():
    with pytest.raises(Refusal, match="comes at 10 XP"):
        take_edge(SheetFactory(xp=9, advances=(Advance("Luck"),)), "command")


@pytest.mark.parametrize(
    ("skills", "bought"),
    [
        ([Skill.BOATING], "Boating d4"),
        ([Skill.FIGHTING], "Fighting d8"),
        ([Skill.GUTS, Skill.NOTICE], "Guts d6 and Notice d6"),
    ],
)
def test_an_advance_buys_skills(skills, bought):
    after, _ = raise_skills(SheetFactory(xp=5, fighting=6, guts=4, notice=4), skills)
    assert (after.advances, advancement.due(after)) == ((Advance(bought),), 0)
    assert after.skills[skills[-1]] == int(bought[-1])


@pytest.mark.parametrize(
    "skills",
    [[], [Skill.GUTS], [Skill.GUTS] * 2, [Skill.GUTS, Skill.FIGHTING], [Skill.TAUNT, Skill.REPAIR]],
)
def test_other_mixtures_of_skills_are_refused(skills):
    with pytest.raises(Refusal, match="Pick two skills"):
        raise_skills(SheetFactory(xp=5, fighting=6, guts=4), skills)


def test_nothing_rises_past_d12():
    with pytest.raises(Refusal, match="already at d12"):
        raise_attribute(SheetFactory(xp=5, vigor=12), Attribute.VIGOR)


def test_an_attribute_rises_once_a_rank():
    raised, _ = raise_attribute(SheetFactory(xp=20), Attribute.VIGOR)
    with pytest.raises(Refusal, match="at Novice rank"):
        raise_attribute(raised, Attribute.SPIRIT)
    seasoned, _ = take_edge(take_edge(raised, "luck")[0], "command")
    assert raise_attribute(seasoned, Attribute.VIGOR)[0].attributes[Attribute.VIGOR] == 10


@pytest.mark.parametrize(
    ("key", "reason"),
    [("luck", "already has"), ("marksman", "Seasoned rank"), ("alertness", "GM’s approval")],
)
def test_an_edge_is_checked(key, reason):
    with pytest.raises(Refusal, match=reason):
        take_edge(SheetFactory(xp=5, edges=("luck",)), key)


def test_the_gm_may_approve_a_background_edge():
    assert take_edge(SheetFactory(xp=5), "alertness", approved=True)[0].has("alertness")
