import pytest

from rules.mausritter.constructions import Construction, RoomKind, Works, build, pay_upkeep
from rules.outcomes import Refusal
from tests.support.mausritter.builders import facts, inventory


def test_the_four_kinds_of_room_have_the_srds_prices():
    assert {room: Construction("", {room: 1}).cost for room in RoomKind} == {
        "tunnel": 10,
        "poor": 100,
        "standard": 500,
        "grand": 2000,
    }


@pytest.mark.parametrize(
    ("how", "days", "wages"),
    [
        ({}, 5, 75),
        ({"in_soil": False}, 10, 150),
        ({"teams": 2}, 3, 90),
        ({"pay_diggers": False}, 5, 0),
    ],
)
def test_three_diggers_at_5p_clear_a_cube_of_soil_a_day(how, days, wages):
    works = Works({RoomKind.TUNNEL: 3, RoomKind.POOR: 2}, **how)
    assert (works.materials, works.days, works.wages) == (230, days, wages)


def test_building_pays_for_materials_and_diggers_and_adds_the_rooms():
    site = Construction("Burrow", {RoomKind.TUNNEL: 1, RoomKind.GRAND: 1})
    (payer, site), events = build(
        inventory(pips=200), site, Works({RoomKind.TUNNEL: 2, RoomKind.POOR: 1})
    )
    assert (payer.pips, site.name) == (35, "Burrow")
    assert site.cubes == {"tunnel": 3, "poor": 1, "standard": 0, "grand": 1}
    assert [facts(events, "built")[fact] for fact in ("materials", "wages", "days")] == [120, 45, 3]


@pytest.mark.parametrize(
    ("cubes", "cause"), [(0, "how many cubes"), (1, "Too few pips: Pip has 114, not 115")]
)
def test_refused_works_say_why(cubes, cause):
    with pytest.raises(Refusal, match=cause):
        build(inventory(pips=114), Construction("Burrow"), Works({RoomKind.POOR: cubes}))


@pytest.mark.parametrize(("tunnels", "left"), [(0, 5), (1, 2)])
def test_upkeep_is_one_in_a_hundred_each_month_rounded_up(tunnels, left):
    site = Construction("Burrow", {RoomKind.STANDARD: 1, RoomKind.TUNNEL: tunnels})
    assert pay_upkeep(inventory(pips=20), site, 3)[0].pips == left


def test_upkeep_must_be_met():
    with pytest.raises(Refusal, match="Too few pips: Pip has 19, not 20"):
        pay_upkeep(inventory(pips=19), Construction("Hall", {RoomKind.GRAND: 1}), 1)
