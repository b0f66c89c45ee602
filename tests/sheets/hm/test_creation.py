import pytest

from rules.hm.contenders import Arms
from rules.hm.mouse import Drive
from rules.hm.stats import Skill, Stat
from tests.support.reading import filled, refusal, words
from tests.support.stored import nothing_changes

DOCK = {
    "name": "Dock",
    "arms": "light",
    "brawn": 4,
    "digging": 3,
    "focus_digging": "Clay",
    "topic_0": "Get rich",
    "points_0": 2,
    "topic_2": "Find my brother",
    "age": 2,
    "winter_1": "Fashar",
    "winter_4": "Past his age",
}


def test_a_mouse_is_kept_as_it_was_written(table):
    table.player.submit("hm:roll", table.slug, **DOCK)
    dock = table.mouse(table.campaign.characters.get(name="Dock").slug)
    assert (dock.arms, dock.stats[Stat.BRAWN], dock.winters) == (Arms.LIGHT, 4, ("", "Fashar"))
    assert (dock.skills, dock.specialisations) == ({Skill.DIGGING: 3}, {Skill.DIGGING: "Clay"})
    assert dock.drives == (Drive("Get rich", 2), Drive("Find my brother"))


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"points_0": 3}, "3 points of Drive, not 4"),
        ({"topic_0": ""}, "3 points of Drive, not 1"),
        ({"topic_2": "get RICH"}, "Two Drives are the same"),
        ({"determination": 0}, "Determination is at least 1"),
        ({"melee": 11}, "11 is not one of the available choices"),
    ],
)
def test_an_illegal_build_is_refused_and_loses_nothing_typed(table, fault, reason):
    with nothing_changes():
        reply = table.player.submit("hm:roll", table.slug, **DOCK | fault)
    assert reason in refusal(reply)
    typed = filled(reply)
    assert [typed[name] for name in ("name", "brawn", "focus_digging", "winter_4")] == [
        ["Dock"],
        ["4"],
        ["Clay"],
        ["Past his age"],
    ]


@pytest.mark.parametrize(
    ("points", "count"), [(1, "1 point to place"), (2, "All placed"), (3, "1 point too many")]
)
def test_drive_is_counted_as_it_is_placed(table, points, count):
    with nothing_changes():
        reply = table.player.submit("hm:roll", table.slug, **DOCK | {"points_0": points}, preview=1)
    assert count in words(reply)
