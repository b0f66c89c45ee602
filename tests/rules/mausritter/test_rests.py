from dataclasses import replace

import pytest

from rules.mausritter.belongings import gain
from rules.mausritter.cards import Cure
from rules.mausritter.mouse import Footing
from rules.mausritter.rests import Length, Meal, Plan, forecast, rest, usual_plan
from rules.mausritter.scores import Stat
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.builders import FACES, chalk, facts, layout_of, mouse, scores_of

SHORT = Plan(Length.SHORT)
LONG = Plan(Length.LONG)
LONG_FED = Plan(Length.LONG, Meal.ELSEWHERE)
LONG_HUNGRY = Plan(Length.LONG, Meal.NONE)
FULL_FREE = Plan(Length.FULL, board=0)


def rested(who, plan, *faces):
    with scripted(*faces) as dice:
        return rest(who, plan, dice)[0]


def test_a_short_rest_heals_d6_plus_1_and_clears_only_frightened():
    who = rested(mouse({"pack-1": "frightened", "pack-2": "exhausted"}, HP=(1, 6)), SHORT, 3)
    assert scores_of(who, "HP") == [(5, 6)]
    assert layout_of(who.inventory) == {"pack-2": "exhausted"}


def test_a_short_rest_stops_at_full_hp():
    assert rested(mouse(HP=(5, 6)), SHORT, 6).hp.current == 6


def test_a_short_rest_never_mends_an_attribute():
    assert scores_of(rested(mouse(STR=(5, 9)), SHORT), "STR") == [(5, 9)]


def test_a_long_rest_eats_refills_hp_and_leaves_injured():
    places = {
        "pack-1": "hungry",
        "pack-2": "exhausted",
        "pack-3": "exhausted",
        "pack-4": "injured",
        "pack-5": "rations",
    }
    who = rested(mouse(places, HP=(2, 6), STR=(5, 9)), LONG)
    assert scores_of(who, "HP", "STR") == [(6, 6), (5, 9)]
    assert layout_of(who.inventory) == {"pack-4": "injured", "pack-5": "rations *"}


def test_a_long_rest_at_full_hp_mends_an_attribute_up_to_its_maximum():
    who = rested(mouse(HP=6, STR=(5, 9)), Plan(Length.LONG, Meal.ELSEWHERE, Stat.STR), 6)
    assert scores_of(who, "STR") == [(9, 9)]


def test_the_d6_goes_to_the_one_attribute_that_the_player_picks():
    who = rested(mouse(STR=(1, 9), WIL=(5, 9)), Plan(Length.LONG, Meal.ELSEWHERE, Stat.WIL), 2)
    assert scores_of(who, "STR", "WIL") == [(1, 9), (7, 9)]


def test_eating_elsewhere_clears_hungry_and_spares_the_rations():
    who = rested(mouse({"pack-1": "rations", "pack-2": "hungry"}), LONG_FED)
    assert layout_of(who.inventory) == {"pack-1": "rations"}


def test_a_long_rest_needs_a_meal():
    with pytest.raises(Refusal, match="has no food"):
        rested(mouse({"pack-1": "rations ***"}), LONG)


def test_sleeping_hungry_heals_and_clears_as_a_short_rest():
    who = mouse({"pack-1": "frightened", "pack-2": "exhausted", "pack-3": "hungry"}, HP=(1, 6))
    with scripted(2) as dice:
        who, events = rest(who, LONG_HUNGRY, dice)
    assert who.hp.current == 4
    assert layout_of(who.inventory) == {"pack-2": "exhausted", "pack-3": "hungry"}
    assert (facts(events, "rested")["length"], facts(events, "rested")["hungry"]) == ("long", True)


def test_a_full_rest_restores_everything_for_20p():
    who = mouse({"pack-1": "drained", "grit": "injured"}, level=2, pips=25, HP=(0, 6), WIL=(2, 7))
    who = rested(who, Plan(Length.FULL))
    assert scores_of(who, "HP", "WIL") == [(6, 6), (7, 7)]
    assert layout_of(who.inventory) == {}
    assert who.inventory.pips == 5


def test_a_full_rest_includes_meals_and_clears_what_shorter_ones_do():
    places = {
        "pack-1": "rations",
        "pack-2": "hungry",
        "pack-3": "exhausted",
        "body-1": "frightened",
    }
    assert layout_of(rested(mouse(places), FULL_FREE).inventory) == {"pack-1": "rations"}


@pytest.mark.parametrize(("board", "left"), [(0, 7), (7, 0)])
def test_board_can_be_waived_or_changed(board, left):
    assert rested(mouse(pips=7), Plan(Length.FULL, board=board)).inventory.pips == left


def test_board_that_the_mouse_cannot_pay_is_refused():
    with pytest.raises(Refusal, match="too few for 20p"):
        rested(mouse(pips=19), Plan(Length.FULL))


def test_no_rest_clears_a_condition_that_only_the_story_can():
    cursed = replace(FACES["hungry"], key="", name="Cursed", cure=Cure.STORY)
    who = mouse().carrying(gain(mouse().inventory, cursed)[0])
    assert rested(who, FULL_FREE).inventory == who.inventory


def test_a_cleared_condition_makes_room():
    who = mouse(chalk() | {"pack-2": "frightened", "overflow": "torches"})
    assert layout_of(rested(who, SHORT).inventory) == {"pack-2": "torches"}


@pytest.mark.parametrize("plan", [SHORT, LONG_FED, LONG_HUNGRY, FULL_FREE])
def test_an_incapacitated_mouse_gets_up_from_any_rest_only_once_tended(plan):
    assert rested(replace(mouse(), footing=Footing.DOWN), plan).footing is Footing.DOWN
    assert rested(replace(mouse(), footing=Footing.TENDED), plan).footing is Footing.UP


def test_the_dead_do_not_rest():
    with pytest.raises(Refusal, match="is dead"):
        rested(mouse(STR=(0, 9)), FULL_FREE)


def test_the_usual_plan_is_within_the_mouses_means_and_mends_the_worst_wound():
    who = mouse(pips=7, STR=(8, 9), DEX=(3, 9))
    assert usual_plan(who, Length.LONG) == Plan(Length.LONG, Meal.NONE, Stat.DEX, 7)


def test_the_forecast_says_what_a_rest_will_take_and_give():
    who = mouse({"pack-1": "rations", "pack-2": "exhausted", "pack-3": "injured"}, HP=(2, 6))
    coming = forecast(who, LONG)
    assert (coming.refills, coming.rolls_for, coming.board) == ((Stat.HP,), None, 0)
    assert coming.ration.name == "Rations"
    assert [card.name for card in coming.clears] == ["Exhausted"]
