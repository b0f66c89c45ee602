"""What follows from where a card lies."""

import pytest

from tests.support.mausritter.builders import SLOTS, card_at, hireling, inventory


@pytest.mark.parametrize(
    ("key", "slots"),
    [
        ("dagger", {"main-paw", "off-paw"}),
        ("sword", {"main-paw"}),
        ("twig", {"main-paw"}),
        ("sling", {"main-paw"}),
        ("arrows", {"body-1", "body-2"}),
        ("spell-heal", {"main-paw", "off-paw"}),
    ],
)
def test_a_one_slot_card_lies_anywhere_but_works_only_in_its_place(key, slots):
    laid = {slot: inventory({slot: key}) for slot in SLOTS}
    assert {slot for slot, held in laid.items() if held.works(held.cards[0])} == slots


@pytest.mark.parametrize(
    ("upright", "turned", "working"),
    [
        ("spear", "spear turned", "paws"),
        ("bow", "bow turned", "paws"),
        ("heavy-armour", "heavy-armour turned", "body"),
        ("light-armour turned", "light-armour", "bottom"),
    ],
)
def test_a_two_slot_card_works_on_one_pair_of_slots(upright, turned, working):
    laid = {
        "paws": inventory({"main-paw": upright}),
        "body": inventory({"body-1": upright}),
        "top": inventory({"main-paw": turned}),
        "bottom": inventory({"off-paw": turned}),
        "pack": inventory({"pack-1": upright}),
    }
    assert [pair for pair, held in laid.items() if held.works(held.cards[0])] == [working]


@pytest.mark.parametrize(
    ("places", "armour"),
    [
        ({"off-paw": "light-armour"}, 1),
        ({"body-1": "heavy-armour **"}, 1),
        ({"body-1": "heavy-armour ***"}, 0),
        ({"pack-1": "heavy-armour"}, 0),
    ],
)
def test_armour_counts_while_worn_and_not_spent(places, armour):
    assert inventory(places).armour == armour


@pytest.mark.parametrize(
    ("places", "die"),
    [
        ({"main-paw": "sword"}, 8),
        ({"main-paw": "sword", "off-paw": "torches"}, 6),
        ({"main-paw": "sword", "off-paw": "light-armour"}, 6),
        ({"off-paw": "sword"}, 6),
        ({"pack-1": "sword"}, 6),
        ({"main-paw": "dagger"}, 6),
        ({"main-paw": "spear"}, 10),
    ],
)
def test_only_a_medium_weapon_with_the_off_paw_empty_steps_up_to_d8(places, die):
    held = inventory(places)
    assert held.damage_die(held.cards[0]) == die


def test_a_hireling_has_paws_body_and_two_pack_slots():
    assert hireling().layout.slots == {
        *("main-paw", "off-paw", "body-1", "body-2", "pack-1", "pack-2")
    }


def test_a_card_covers_a_rectangle_from_its_top_left_slot():
    held = inventory({"pack-2": "treasure-4"})
    assert held.slots_of(card_at(held, "pack-2")) == {"pack-2", "pack-3", "pack-5", "pack-6"}


def test_slots_needed_counts_items_conditions_and_purses_but_not_grit():
    places = {"main-paw": "spear", "pack-1": "hungry", "pack-2": "purse", "grit": "injured"}
    assert inventory(places, pips=251, grit=1).slots_needed == 4


def test_food_and_light_are_counted_in_dots_left():
    held = inventory(
        {
            "pack-1": "rations *",
            "pack-2": "dried-mushroom",
            "pack-3": "torches ***",
            "pack-4": "electric-lantern **",
        }
    )
    assert (held.meals, held.light) == (5, 4)
