from random import Random

import pytest

from rules.dice import TypedDice
from rules.mazerats import party_rests, tallies
from rules.mazerats.body import Stat
from rules.mazerats.expedition import Expedition, Party, Place
from rules.mazerats.gear import Supplies, Supply
from rules.mazerats.growth import level_up
from rules.mazerats.hazards import HazardRolled, SleepMissed, take_turn
from rules.mazerats.rests import Rest, RestPlan, rest
from rules.outcomes import Refusal
from tests.support.mazerats.factories import AdventurerFactory

HUNGER, MISHAP = 2, 4


def party(awake=25, place=Place.DUNGEON, **odo):
    company = {
        "odo": AdventurerFactory(provisioned=True, damage=3, silver=99, **odo),
        "wyn": AdventurerFactory(provisioned=True, name="Wyn", silver=99),
    }
    return Party(Expedition(place, awake), company)


def alone(before, kind, who="odo"):
    return party_rests.rest_alone(before, who, RestPlan(kind))[0]


def together(before, kind, who=("odo", "wyn")):
    return party_rests.rest_together(before, who, RestPlan(kind), TypedDice([MISHAP]))[0]


def turn(before, face=MISHAP):
    return take_turn(before, TypedDice([face]))[0]


def afflictions_after(sheet, *rests):
    for kind in rests:
        sheet, _ = rest(sheet, RestPlan(kind, provided=True))
    return [each.name for each in sheet.afflictions]


@pytest.mark.parametrize("sleep", [Rest.CAMP, Rest.DAY])
@pytest.mark.parametrize(("strain", "seat"), [({"exhaustion": 3}, "body"), ({"stress": 1}, "mind")])
def test_a_break_does_not_escape_the_affliction_which_comes_once(strain, seat, sleep):
    assert afflictions_after(AdventurerFactory(**strain), Rest.BREAK) == []
    afflicted = afflictions_after(AdventurerFactory(**strain), Rest.BREAK, sleep, sleep)
    assert afflicted == [f"An ailment of the {seat}"]


def test_raising_the_stat_does_not_escape_the_affliction():
    stronger, _ = level_up(
        AdventurerFactory(exhaustion=3, levels_due=1), Stat.STRENGTH, TypedDice([6])
    )
    assert afflictions_after(stronger, Rest.CAMP) == ["An ailment of the body"]


def test_a_slip_of_the_finger_brings_no_affliction():
    slipped, _ = tallies.correct(AdventurerFactory(), {"stress": 1})
    assert afflictions_after(tallies.correct(slipped, {"stress": 0})[0], Rest.CAMP) == []


@pytest.mark.parametrize("kind", Rest)
def test_a_rest_from_the_sheet_is_that_adventurers_share_of_the_partys(kind):
    before = party(place=Place.TOWN if kind.in_town else Place.DUNGEON, exhaustion=2)
    assert together(alone(before, kind), kind) == together(before, kind)


@pytest.mark.parametrize("kind", Rest)
def test_the_partys_rest_is_not_had_again_from_the_sheet(kind):
    rested = together(party(place=Place.TOWN if kind.in_town else Place.DUNGEON), kind)
    with pytest.raises(Refusal, match=r"just had that rest|too soon to make camp"):
        alone(rested, kind)


def test_a_break_from_the_sheet_may_follow_the_partys_after_a_turn_or_hunger():
    before = party(exhaustion=2)
    hungered, _ = party_rests.rest_together(
        before, ["odo"], RestPlan(Rest.BREAK), TypedDice([HUNGER])
    )
    for later in (hungered, turn(together(before, Rest.BREAK))):
        assert alone(later, Rest.BREAK).company["odo"].exhaustion == 0


def test_one_left_out_of_the_camp_may_still_sleep_that_night():
    assert alone(together(party(), Rest.CAMP, ["wyn"]), Rest.CAMP).company["odo"].damage == 2


def test_a_camp_a_few_turns_later_is_the_same_night_and_one_much_later_is_not():
    camped = alone(party(place=Place.WILDERNESS), Rest.CAMP)
    assert together(turn(camped), Rest.CAMP).company["odo"].damage == 1
    assert together(turn(alone(party(), Rest.CAMP)), Rest.CAMP).company["odo"].damage == 2


def test_only_whoever_missed_the_camp_tires():
    after, events = take_turn(alone(party(awake=50), Rest.CAMP), TypedDice([MISHAP]))
    assert [sheet.exhaustion for sheet in after.company.values()] == [0, 1]
    assert list(map(type, events)) == [HazardRolled, SleepMissed]


def test_the_last_ration_counts_towards_the_camp_that_follows_it():
    before = party()
    before.company["odo"] = before.company["odo"].with_supply(Supply.RATIONS, 1)
    for fed in (turn(before, HUNGER), party_rests.eat_or_drink(before, "odo", Supply.RATIONS)[0]):
        odo = together(fed, Rest.CAMP).company["odo"]
        assert (odo.damage, odo.supplies) == (2, Supplies(water=2, waterskins=1))
        assert together(turn(fed), Rest.CAMP).company["odo"].damage == 3


@pytest.mark.parametrize("seed", range(20))
def test_in_any_order_of_taps_nobody_is_healed_by_two_camps_within_a_night(seed):
    luck, clock, slept = Random(seed), 0, {"odo": -25, "wyn": -25}
    company = dict.fromkeys(slept, AdventurerFactory(level=30, damage=30))
    now = Party(Expedition(awake=25), company)
    for _ in range(150):
        before, who = now, luck.sample(sorted(slept), luck.randint(1, 2))
        plan = RestPlan(luck.choice([Rest.CAMP, Rest.BREAK]), provided=True)
        try:
            match luck.randrange(3):
                case 0:
                    now, _ = party_rests.rest_alone(now, who[0], plan)
                case 1:
                    now, _ = party_rests.rest_together(now, who, plan, TypedDice([MISHAP]))
                case 2:
                    for _ in range(luck.randint(1, 12)):
                        now, clock = turn(now), clock + 1
        except Refusal:
            continue
        for key in slept:
            if now.company[key].damage < before.company[key].damage:
                assert clock - slept[key] >= 25
                slept[key] = clock
    assert min(slept.values()) > 0
