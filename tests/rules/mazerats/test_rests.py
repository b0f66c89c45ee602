import pytest

from rules.mazerats.body import Injury, Part, Stat
from rules.mazerats.gear import Supplies
from rules.mazerats.rests import Rest, RestPlan, RestWasted, rest
from rules.outcomes import Refusal
from tests.support.mazerats.factories import AdventurerFactory

WORN = {"will": 3, "exhaustion": 2, "stress": 2, "damage": 2, "silver": 100}
LEGS = dict.fromkeys([Part.LEFT_LEG, Part.RIGHT_LEG], Injury.WOUNDED)


@pytest.mark.parametrize(
    ("kind", "harm", "rations", "silver", "wounds"),
    [
        (Rest.BREAK, (1, 1, 2), 2, 100, 2),
        (Rest.CAMP, (1, 1, 1), 2, 100, 2),
        (Rest.DAY, (0, 0, 0), 3, 99, 2),
        (Rest.WEEK, (0, 0, 0), 3, 90, 1),
        (Rest.MONTH, (0, 0, 0), 3, 60, 0),
    ],
)
def test_each_rest_has_its_cost_and_its_relief(kind, harm, rations, silver, wounds):
    after, _ = rest(AdventurerFactory(provisioned=True, injuries=LEGS, **WORN), RestPlan(kind))
    assert (after.exhaustion, after.stress, after.damage) == harm
    assert (after.supplies.rations, after.supplies.water) == (rations, rations)
    assert (after.silver, len(after.wounded)) == (silver, wounds)


def test_a_week_heals_the_wound_that_is_tended():
    after, _ = rest(
        AdventurerFactory(injuries=LEGS, silver=10), RestPlan(Rest.WEEK, tended=Part.RIGHT_LEG)
    )
    assert after.wounded == [Part.LEFT_LEG]


def test_a_month_with_a_doctor_heals_one_crippled_part_at_the_cost_of_a_stat():
    sheet = AdventurerFactory(injuries=dict.fromkeys(LEGS, Injury.CRIPPLED), silver=100)
    after, _ = rest(sheet, RestPlan(Rest.MONTH, weakened=Stat.DEXTERITY))
    assert (after.crippled, after.silver, after.dexterity) == ([Part.RIGHT_LEG], 0, 1)


def test_no_stat_is_lost_where_nothing_was_crippled():
    assert (
        rest(AdventurerFactory(silver=40), RestPlan(Rest.MONTH, weakened=Stat.STRENGTH))[0].strength
        == 3
    )


def test_lodging_must_be_paid_for_by_somebody():
    with pytest.raises(Refusal, match="costs 10 silver, and Odo has 9"):
        rest(AdventurerFactory(silver=9), RestPlan(Rest.WEEK))
    assert rest(AdventurerFactory(damage=2), RestPlan(Rest.WEEK, provided=True))[0].damage == 0


def test_town_fills_the_waterskins():
    after, _ = rest(
        AdventurerFactory(supplies=Supplies(waterskins=2), silver=1), RestPlan(Rest.DAY)
    )
    assert after.supplies.water == 6


def test_a_break_needs_food_and_water():
    with pytest.raises(Refusal, match="no water for a break"):
        rest(AdventurerFactory(supplies=Supplies(rations=1)), RestPlan(Rest.BREAK))


def test_a_hungry_camp_restores_nothing():
    after, events = rest(
        AdventurerFactory(damage=1, supplies=Supplies(water=1)), RestPlan(Rest.CAMP)
    )
    assert (after.damage, after.supplies.water, list(map(type, events))) == (1, 1, [RestWasted])


def test_sleeping_at_the_limit_brings_an_affliction_but_a_break_does_not():
    sheet = AdventurerFactory(provisioned=True, exhaustion=3, stress=1)
    after, _ = rest(sheet, RestPlan(Rest.CAMP))
    assert [each.name for each in after.afflictions] == [
        "An ailment of the body",
        "An ailment of the mind",
    ]
    assert rest(sheet, RestPlan(Rest.BREAK))[0].afflictions == ()
