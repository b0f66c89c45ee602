import pytest

from rules.mausritter.moves import landings, move, turn
from rules.mausritter.slots import Place
from rules.outcomes import Refusal
from tests.support.mausritter.builders import (
    PACK,
    card_at,
    chalk,
    facts,
    hireling,
    id_at,
    inventory,
    layout_of,
    shifts,
)


def drag(held, start, to):
    return move(held, id_at(held, start), Place(to))


def dragged(places, start, to, **others):
    return layout_of(drag(inventory(places, **others), start, to)[0])


def test_a_card_moves_to_a_free_slot_with_its_dots():
    held, events = drag(inventory({"pack-1": "torches **"}), "pack-1", "off-paw")
    assert layout_of(held) == {"off-paw": "torches **"}
    assert facts(events, "card_moved") == {"who": "Pip", "card": "Torches", "to": "off-paw"}


def test_a_drop_on_a_full_slot_swaps():
    held = inventory({"pack-6": "torches", "main-paw": "sword"})
    held, events = drag(held, "pack-6", "main-paw")
    assert layout_of(held) == {"main-paw": "torches", "pack-6": "sword"}
    assert shifts(events) == [("Sword", "pack-6")]


@pytest.mark.parametrize("to", ["pack-1", "pack-4"])
def test_a_drop_on_itself_does_nothing(to):
    held = inventory({"pack-1": "spear"})
    assert drag(held, "pack-1", to) == (held, [])


def test_a_spear_swaps_with_two_cards():
    places = {"pack-3": "spear", "main-paw": "sword", "off-paw": "torches"}
    assert dragged(places, "pack-3", "off-paw") == {
        "main-paw": "spear",
        "pack-3": "sword",
        "pack-6": "torches",
    }


def test_a_pushed_card_too_big_for_the_vacated_slot_takes_free_ones():
    places = {"main-paw": "spear", "pack-1": "dagger", "pack-2": "chalk", "pack-4": "chalk"}
    assert dragged(places, "pack-1", "main-paw") == {"main-paw": "dagger", "pack-3": "spear"}


def test_a_drop_that_only_fits_turned_is_turned():
    held, _ = drag(hireling({"off-paw": "light-armour"}), "off-paw", "pack-2")
    assert layout_of(held) == {"pack-1": "light-armour turned"}


@pytest.mark.parametrize(
    ("text", "to", "lies"),
    [
        ("spear turned", "off-paw", {"main-paw": "spear"}),
        ("heavy-armour", "body-2", {"body-1": "heavy-armour"}),
        ("light-armour turned", "body-2", {"off-paw": "light-armour"}),
    ],
)
def test_a_card_dropped_where_it_can_work_lands_so_that_it_does(text, to, lies):
    assert dragged({"pack-1": text}, "pack-1", to) == lies


def test_a_move_that_would_push_a_card_into_the_overflow_is_refused():
    with pytest.raises(Refusal, match="no room for Huge treasure"):
        dragged({"pack-1": "treasure-6", "main-paw": "sword"}, "main-paw", "pack-2")


def test_a_card_never_lies_across_the_two_blocks():
    with pytest.raises(Refusal, match="too big"):
        dragged({"pack-1": "treasure-6"}, "pack-1", "body-1")


@pytest.mark.parametrize(
    ("to", "reason"),
    [("overflow", "only takes what does not fit"), ("stash", "no such"), ("pack-3", "no such")],
)
def test_a_drop_outside_the_carriers_slots_is_refused(to, reason):
    with pytest.raises(Refusal, match=reason):
        drag(hireling({"pack-1": "torches"}), "pack-1", to)


def test_a_card_that_has_gone_cannot_be_moved():
    with pytest.raises(Refusal, match="no longer with Pip"):
        move(inventory(), 1, Place.PACK_1)


def test_a_card_can_be_swapped_out_of_the_overflow():
    places = chalk() | {"main-paw": "torches", "overflow": "sword"}
    assert dragged(places, "overflow", "main-paw") == {"main-paw": "sword", "overflow": "torches"}


def test_swapping_out_of_the_overflow_may_push_out_a_larger_card():
    places = chalk(but=PACK) | {"pack-1": "treasure-6", "overflow": "sword"}
    assert dragged(places, "overflow", "pack-2") == {"pack-2": "sword", "overflow": "treasure-6"}


def test_a_purse_moves_between_slots():
    assert dragged({"pack-1": "purse"}, "pack-1", "body-2", pips=300) == {"body-2": "purse"}


def test_one_purse_at_a_time_is_swapped_out_of_the_stack():
    places = chalk() | {"pack-1": "torches", "overflow": "purse"}
    held, _ = drag(inventory(places, pips=1000), "overflow", "pack-1")
    assert layout_of(held) == {"pack-1": "purse", "overflow": ["torches", "purse"]}
    assert held.overflowing_purses == 2


def test_turning_keeps_a_slot_and_swaps_with_what_is_in_the_way():
    held = inventory({"pack-1": "spear", "pack-2": "torches", "pack-5": "rations"})
    held, _ = turn(held, id_at(held, "pack-1"))
    assert layout_of(held) == {"pack-1": "spear turned", "pack-4": "torches", "pack-5": "rations"}


def test_turning_prefers_free_slots():
    held = inventory({"pack-1": "spear", "pack-2": "torches"})
    held, _ = turn(held, id_at(held, "pack-1"))
    assert layout_of(held) == {"pack-4": "spear turned", "pack-2": "torches"}


@pytest.mark.parametrize(("key", "reason"), [("torches", "square"), ("spear", "no room to turn")])
def test_a_turn_that_cannot_be_made_is_refused(key, reason):
    held = hireling({"pack-1": key})
    with pytest.raises(Refusal, match=reason):
        turn(held, id_at(held, "pack-1"))


def test_landings_name_the_slots_that_each_drop_would_cover():
    held = hireling({"pack-1": "spear"})
    assert landings(held, card_at(held, "pack-1")) == {
        "main-paw": {"main-paw", "off-paw"},
        "off-paw": {"main-paw", "off-paw"},
        "body-1": {"body-1", "body-2"},
        "body-2": {"body-1", "body-2"},
    }
