import pytest

from rules.mausritter.meals import dine
from rules.outcomes import Refusal
from tests.support.mausritter.builders import facts, id_at, layout_of, mouse


def test_the_most_used_pack_with_food_in_it_is_eaten_first():
    who, events = dine(mouse({"pack-1": "rations", "pack-2": "rations ***", "pack-3": "rations *"}))
    left = {"pack-1": "rations", "pack-2": "rations ***", "pack-3": "rations **"}
    assert (layout_of(who.inventory), facts(events, "ate")["left"]) == (left, 4)


def test_a_player_may_choose_the_pack():
    who = mouse({"pack-1": "rations *", "pack-2": "dried-mushroom"})
    who, _ = dine(who, id_at(who.inventory, "pack-2"))
    assert layout_of(who.inventory) == {"pack-1": "rations *", "pack-2": "dried-mushroom *"}


def test_a_meal_clears_every_hungry_and_nothing_else():
    places = {"pack-1": "rations", "pack-2": "hungry", "grit": "hungry", "pack-3": "frightened"}
    who, _ = dine(mouse(places, level=2).with_needs(missed_meals=3, missed_rests=1))
    assert layout_of(who.inventory) == {"pack-1": "rations *", "pack-3": "frightened"}
    assert (who.needs.missed_meals, who.needs.missed_rests) == (0, 1)


@pytest.mark.parametrize("text", ["rations ***", "soap"])
def test_a_meal_needs_food(text):
    who = mouse({"pack-1": text})
    with pytest.raises(Refusal, match="has no food"):
        dine(who)
    with pytest.raises(Refusal, match="no meal in"):
        dine(who, id_at(who.inventory, "pack-1"))


def test_the_dead_do_not_eat():
    with pytest.raises(Refusal, match="is dead"):
        dine(mouse({"pack-1": "rations"}, STR=(0, 9)))
