from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import RandomDice
from rules.mausritter.damage import tend
from rules.mausritter.lore.lines import Listing
from rules.mausritter.mouse import Footing
from rules.mausritter.spell_effects import GhostBeetle
from rules.mausritter.supplies import refill, set_lit
from rules.mausritter.time.calendar import TURNS_IN_A_DAY, Setting, Time, Watch
from rules.mausritter.time.encounters import Stirring
from rules.mausritter.time.passing import Moment, in_brief, pass_turns
from rules.mausritter.time.weather import WEATHER
from tests.support.dice import scripted
from tests.support.mausritter.builders import (
    card_at,
    facts,
    follower,
    id_at,
    kinds,
    layout_of,
    mouse,
)

TABLE = Listing(["ants", "rats", "an owl"])


def alight(places, lit=True, who=None):
    who = who or mouse(places)
    held = who.inventory
    for place in places:
        held, _ = set_lit(held, id_at(held, place), lit)
    return who.carrying(held)


def in_town(who, turns):
    with scripted() as dice:
        after, events = pass_turns(Moment(Time(), 7, (who,), Setting.SETTLEMENT), turns, dice)
    return after.party[0], events


def test_18_turns_spend_torches_and_half_an_electric_lantern():
    who, _ = in_town(alight({"pack-1": "torches", "pack-2": "electric-lantern"}), 18)
    assert layout_of(who.inventory) == {"pack-1": "torches ***", "pack-2": "electric-lantern ***"}
    assert [card.name for card in who.inventory.lit] == ["Electric lantern"]


def test_a_light_that_is_put_out_keeps_its_burnt_turns():
    who, _ = in_town(alight({"pack-1": "torches"}), 4)
    who, _ = in_town(alight(["pack-1"], False, who), 20)
    who, _ = in_town(alight(["pack-1"], True, who), 1)
    assert card_at(who.inventory, "pack-1").turns_of_light == 13
    assert layout_of(in_town(who, 1)[0].inventory) == {"pack-1": "torches *"}


def test_a_refilled_lantern_starts_afresh():
    who = mouse({"pack-1": "lantern", "pack-2": "oil"})
    who, _ = in_town(alight(["pack-1"], True, who), 9)
    held, _ = refill(who.inventory, id_at(who.inventory, "pack-1"))
    assert card_at(held, "pack-1").turns_of_light == 18


def test_an_untended_mouse_dies_on_the_sixth_turn():
    dying, events = in_town(replace(mouse(), footing=Footing.DOWN), 5)
    assert (dying.turns_to_live, events) == (1, [])
    dead, events = in_town(dying, 3)
    assert (dead.dead, kinds(events)) == (True, ["left_untended", "died"])


def test_tending_stops_the_count_and_a_later_fall_has_all_six():
    dying, _ = in_town(replace(mouse(), footing=Footing.DOWN), 5)
    tended, _ = in_town(tend(dying)[0], 20)
    assert (tended.dead, tended.turns_to_live) == (False, 6)


def test_the_ghost_beetle_lasts_six_turns_a_die():
    assert [in_town(GhostBeetle().summon(2), turns)[0].lasts for turns in (11, 12, 13)] == [1, 0, 0]


def test_a_site_rolls_in_secret_every_third_turn():
    with scripted(4, 1, 2) as dice:
        after, events = pass_turns(Moment(Time(), 7, encounters=TABLE), 8, dice)
    assert after.stirring == Stirring(omen=False, what="rats")
    assert [(e.kind, e.secret) for e in events] == [
        ("nothing_stirred", True),
        ("something_stirred", True),
    ]


def test_the_wild_rolls_morning_and_evening_with_an_hour_for_an_encounter():
    night = Moment(Time(watch=Watch.NIGHT), 7, setting=Setting.WILD, encounters=TABLE)
    with scripted(2, 1) as dice:
        afternoon, _ = pass_turns(night, 107, dice)
    with scripted(1, 8, 3) as dice:
        evening, _ = pass_turns(afternoon, 1, dice)
    assert afternoon.stirring == Stirring(omen=True, what="ants")
    assert evening.stirring == Stirring(omen=False, what="an owl", hour=8, o_clock=1)


def test_a_place_with_no_table_still_has_encounters():
    with scripted(1) as dice:
        assert pass_turns(Moment(Time(), 7), 3, dice)[0].stirring == Stirring(False, "")


def test_a_new_day_has_new_weather_from_its_own_season():
    last = Time(watch=Watch.EVENING, turn=35, day_of_season=30)
    with scripted(2, 2) as dice:
        after, events = pass_turns(Moment(last, 7, setting=Setting.WILD), 1, dice)
    assert (WEATHER[after.time.season].at(after.weather_roll), kinds(events)) == (
        ("Very hot", True),
        ["season_turned", "weather_rolled"],
    )


def test_a_long_time_is_told_in_brief_with_the_secrets_last():
    start = Moment(Time(), 7, (alight({"pack-1": "torches"}),))
    with scripted(*[3] * 12) as dice:
        told = in_brief(pass_turns(start, 36, dice)[1])
    assert kinds(told) == ["light_burnt", "nothing_stirred"]
    assert (facts(told, "light_burnt")["left"], told[1].faces) == (0, [3] * 12)
    assert told[1].secret


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(
    time=st.builds(
        Time, watch=st.sampled_from(Watch), turn=st.integers(0, 35), season_length=st.integers(1, 3)
    ),
    setting=st.sampled_from(Setting),
    turns=st.integers(1, 3 * TURNS_IN_A_DAY),
    provided=st.booleans(),
    seed=st.integers(),
)
def test_many_turns_at_once_equal_as_many_single_turns(time, setting, turns, provided, seed):
    lights = alight({"pack-1": "torches *", "pack-2": "electric-lantern"})
    party = (lights, replace(lights, footing=Footing.DOWN), follower(), GhostBeetle().summon(3))
    singly = start = Moment(time, 7, party, setting, TABLE)
    dice, told = RandomDice(Random(seed)), []
    for _ in range(turns):
        singly, events = pass_turns(singly, 1, dice, provided=provided)
        told += events
    assert pass_turns(start, turns, RandomDice(Random(seed)), provided=provided) == (singly, told)
