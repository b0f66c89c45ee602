import pytest

from rules.documents import Format
from rules.hm.creation import create
from rules.hm.mouse import MOST_WINTERS, Drive, Mouse
from rules.hm.revising import revise, spend_winter
from rules.hm.stats import Skill, Stat
from rules.outcomes import Refusal
from tests.support.hm.mice import facts, teasel


def test_five_stats_have_three_skills_each():
    assert [skill for stat in Stat for skill in stat.skills] == list(Skill)
    assert [len(stat.skills) for stat in Stat] == [3] * 5
    assert Skill.FEATS_OF_STRENGTH.label == "Feats of Strength"


def test_a_new_mouse_knows_where_it_wintered():
    mouse, _ = create(teasel())
    assert (mouse.homes, mouse.lifespan) == ({"The Fallows": 2, "": 1, "Fashar": 1}, 17)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"drives": (Drive("Glory", 2),)}, "3 points of Drive, not 2"),
        ({"drives": (Drive("Glory", 4),)}, "3 points of Drive, not 4"),
        ({"drives": (Drive("Glory", 2), Drive("glory"))}, "Two Drives are the same"),
        ({"stats": dict.fromkeys(Stat, 0)}, "Determination is at least 1"),
    ],
)
def test_an_illegal_build_is_refused(changes, reason):
    with pytest.raises(Refusal, match=reason):
        create(teasel(**changes))


def test_advancement_is_an_edit_that_is_told():
    before = teasel()
    after = teasel(skills={**before.skills, Skill.MELEE: 2}, drives=(*before.drives, Drive("Home")))
    assert facts(revise(before, after)[1], "sheet_revised")["changes"] == [
        {"what": "Melee", "before": "1", "after": "2"},
        {"what": "Drive “Home”", "before": "", "after": "1/1"},
    ]
    assert revise(before, before) == (before, [])


def test_a_winter_adds_to_age_and_places():
    mouse, events = spend_winter(teasel(), "The mill")
    assert (mouse.winters[-1], facts(events, "winter_spent")["age"]) == ("The mill", 5)
    with pytest.raises(Refusal, match="holds no more"):
        spend_winter(teasel(winters=("",) * MOST_WINTERS), "")


@pytest.mark.parametrize(
    "fault",
    [
        {"stats": {"brawn": 1}},
        {"skills": {"juggling": 1}},
        {"skills": {"lore": 11}},
        {"drives": [{"topic": "Glory", "points": 1, "tapped": 2}]},
    ],
)
def test_a_sheet_is_stored_whole_and_checked_when_read(fault):
    stored = Format(Mouse).write(teasel())
    assert Format(Mouse).read(stored) == teasel()
    with pytest.raises(ValueError, match="validation error"):
        Format(Mouse).read(stored | fault)
