import pytest

from rules.mausritter.meals import eat
from rules.outcomes import Refusal
from tests.rules.mausritter.builders import facts, id_at, inventory, layout_of, stash


def test_the_most_used_pack_with_food_in_it_is_eaten_first():
    held = inventory({"pack-1": "rations", "pack-2": "rations ***", "pack-3": "rations *"})
    held, events = eat(held)
    assert layout_of(held) == {"pack-1": "rations", "pack-2": "rations ***", "pack-3": "rations **"}
    assert facts(events, "ate")["left"] == 4


def test_a_player_may_choose_the_pack():
    held = inventory({"pack-1": "rations *", "pack-2": "dried-mushroom"})
    held, _ = eat(held, id_at(held, "pack-2"))
    assert layout_of(held) == {"pack-1": "rations *", "pack-2": "dried-mushroom *"}


def test_a_meal_clears_every_hungry_and_nothing_else():
    places = {"pack-1": "rations", "pack-2": "hungry", "grit": "hungry", "pack-3": "frightened"}
    held, _ = eat(inventory(places, grit=1))
    assert layout_of(held) == {"pack-1": "rations *", "pack-3": "frightened"}


@pytest.mark.parametrize("text", ["rations ***", "soap"])
def test_a_meal_needs_food(text):
    held = inventory({"pack-1": text})
    with pytest.raises(Refusal, match="has no food"):
        eat(held)
    with pytest.raises(Refusal, match="no meal in"):
        eat(held, id_at(held, "pack-1"))


def test_the_stash_does_not_eat():
    with pytest.raises(Refusal, match="Take the food"):
        eat(stash("rations"))
