import pytest

from rules.mazerats.expedition import Expedition, Party, Place, travel
from rules.mazerats.gear import Item, Kind, Light, Supplies
from rules.mazerats.hazards import HazardRolled, take_turn
from rules.mazerats.party_rests import PartyRested, rest_together
from rules.mazerats.rests import Rest, Rested, RestPlan, RestWasted
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mazerats.factories import AdventurerFactory

MISHAP = 4


def party(**expedition):
    company = {
        "odo": AdventurerFactory(provisioned=True, exhaustion=1),
        "wyn": AdventurerFactory(name="Wyn"),
    }
    return Party(Expedition(**expedition), company)


def turns(before, *faces):
    with scripted(*faces) as dice:
        for _ in faces:
            before, events = take_turn(before, dice)
    return before, events


def resting(before, kind, *faces):
    with scripted(*faces) as dice:
        return rest_together(before, list(before.company), RestPlan(kind), dice)


@pytest.mark.parametrize(("face", "left"), [(2, (2, 3)), (3, (3, 2))])
def test_hunger_and_thirst_use_a_supply_or_exhaust(face, left):
    odo, wyn = turns(party(), face)[0].company.values()
    assert (odo.supplies.rations, odo.supplies.water) == left
    assert (odo.exhaustion, wyn.exhaustion) == (1, 1)


def test_torches_burn_out_and_lanterns_use_oil():
    lantern = {"light": Light.LANTERN, "items": (Item(1, "Lantern", Kind.LANTERN),)}
    company = {
        "torch": AdventurerFactory(light=Light.TORCH, supplies=Supplies(torches=3)),
        "full": AdventurerFactory(supplies=Supplies(oil=6), **lantern),
        "low": AdventurerFactory(supplies=Supplies(oil=1), **lantern),
        "unlit": AdventurerFactory(supplies=Supplies(torches=3)),
    }
    after = turns(Party(Expedition(), company), 1)[0].company.values()
    assert [(each.light, each.supplies.torches, each.supplies.oil) for each in after] == [
        ("none", 2, 0),
        ("lantern", 0, 5),
        ("none", 0, 0),
        ("none", 3, 0),
    ]


def test_in_the_wilderness_a_one_is_the_weather_and_a_turn_is_long():
    after, events = turns(party(place=Place.WILDERNESS), 1)
    assert (events[0].hazard, after.expedition.awake) == ("weather", 25)


def test_a_trace_carries_over_to_the_next_encounter_only():
    after, events = turns(party(), 5, MISHAP, 6)
    assert events[0].traced is True
    assert turns(after, 6)[1][0].traced is False


def test_town_has_no_hazards_and_fills_waterskins():
    dry = Party(Expedition(), {"odo": AdventurerFactory(supplies=Supplies(waterskins=1))})
    after, _ = travel(dry, Place.TOWN)
    assert after.company["odo"].supplies.water == 3
    with pytest.raises(Refusal, match="no hazards in town"):
        turns(after, 1)


@pytest.mark.parametrize(("awake", "points"), [(49, 0), (50, 1), (51, 0), (100, 1)])
def test_pressing_on_past_each_fiftieth_turn_exhausts_and_stresses(awake, points):
    wyn = turns(party(awake=awake), MISHAP)[0].company["wyn"]
    assert (wyn.exhaustion, wyn.stress) == (points, points)


def test_camp_waits_for_twenty_five_turns_and_starts_the_count_again():
    with pytest.raises(Refusal, match="too soon"):
        resting(party(awake=24), Rest.CAMP)
    assert resting(party(awake=25), Rest.CAMP)[0].expedition.awake == 0


def test_an_unprompted_break_rolls_the_hazard_die():
    after, events = resting(party(awake=3), Rest.BREAK, MISHAP)
    assert list(map(type, events)) == [PartyRested, Rested, RestWasted, HazardRolled]
    assert (after.company["odo"].exhaustion, after.expedition.awake) == (0, 3)


def test_a_break_prompted_by_hunger_rolls_nothing_and_needs_no_second_ration():
    after, _ = resting(turns(party(), 2)[0], Rest.BREAK)
    assert after.company["odo"].supplies == Supplies(rations=2, water=2, waterskins=1)
    assert after.expedition.craving is None


def test_a_rest_in_town_is_refused_if_anybody_cannot_pay():
    with pytest.raises(Refusal, match="Odo has 0"):
        resting(party(), Rest.DAY)


def test_a_trace_stays_in_the_place_where_it_was_found():
    outside, _ = travel(turns(party(), 5)[0], Place.WILDERNESS)
    outside, events = turns(outside, 6)
    assert events[0].traced is False
    assert turns(travel(outside, Place.DUNGEON)[0], 6)[1][0].traced is True
