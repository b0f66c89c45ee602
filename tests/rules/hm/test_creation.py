import pytest

from rules.documents import Format
from rules.hm.creation import create
from rules.hm.mouse import Drive, Mouse
from rules.hm.stats import Skill, Stat
from rules.outcomes import Refusal
from tests.support.hm.factories import SheetFactory


def test_five_stats_have_three_skills_each():
    assert [skill for stat in Stat for skill in stat.skills] == list(Skill)
    assert [len(stat.skills) for stat in Stat] == [3] * 5
    assert Skill.FEATS_OF_STRENGTH.label == "Feats of Strength"


def test_a_new_mouse_knows_where_it_wintered():
    mouse, _ = create(SheetFactory())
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
        create(SheetFactory(**changes))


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
    stored = Format(Mouse).write(SheetFactory())
    assert Format(Mouse).read(stored) == SheetFactory()
    with pytest.raises(ValueError, match="validation error"):
        Format(Mouse).read(stored | fault)
