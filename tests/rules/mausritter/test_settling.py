"""Finding room, and the overflow."""

import pytest

from rules.mausritter.belongings import discard, gain
from tests.support.mausritter.builders import (
    FACES,
    PACK,
    chalk,
    facts,
    hireling,
    id_at,
    inventory,
    layout_of,
    shifts,
)


def test_gained_cards_fill_the_pack_then_the_body_then_the_paws():
    held, places = inventory(), []
    for _ in range(11):
        held, events = gain(held, FACES["torches"])
        places.append(facts(events, "card_gained")["to"])
    assert places == [*PACK, "body-1", "body-2", "off-paw", "main-paw", "overflow"]


def test_a_condition_overflows_from_ten_full_slots():
    held, events = gain(inventory(chalk()), FACES["exhausted"])
    assert layout_of(held) == {"overflow": "exhausted"}
    assert held.encumbered
    assert facts(events, "encumbrance_changed")["encumbered"]


def test_the_overflow_drops_into_a_freed_slot():
    held = inventory(chalk() | {"overflow": "exhausted"})
    held, events = discard(held, id_at(held, "pack-4"))
    assert layout_of(held) == {"pack-4": "exhausted"}
    assert not held.encumbered
    assert shifts(events) == [("Exhausted", "pack-4")]
    assert not facts(events, "encumbrance_changed")["encumbered"]


def test_conditions_drop_in_before_items():
    held = inventory(chalk() | {"overflow": ["torches", "hungry"]})
    held, _ = discard(held, id_at(held, "pack-1"))
    assert layout_of(held) == {"pack-1": "hungry", "overflow": "torches"}


def test_a_small_card_drops_in_past_one_too_big():
    held = inventory(chalk() | {"overflow": ["spear", "torches"]})
    held, _ = discard(held, id_at(held, "pack-1"))
    assert layout_of(held) == {"pack-1": "torches", "overflow": "spear"}


def test_the_pack_is_tidied_to_fit_a_spear():
    held, events = gain(inventory(chalk(but=["pack-1", "pack-6"])), FACES["spear"])
    assert layout_of(held) == {"pack-1": "spear"}
    assert not held.encumbered
    assert shifts(events) == [("Chalk", "pack-6")]


def test_a_gained_card_is_turned_before_anything_is_moved():
    held, events = gain(inventory(chalk(but=["pack-2", "pack-3"])), FACES["spear"])
    assert layout_of(held) == {"pack-2": "spear turned"}
    assert shifts(events) == []


def test_tidying_within_the_pack_comes_before_using_the_body():
    held = inventory(chalk(but=["pack-1", "pack-6", "body-1"]))
    _, events = gain(held, FACES["spear"])
    assert shifts(events) == [("Chalk", "pack-6")]


def test_a_card_leaves_the_pack_before_a_held_one_is_moved():
    held = inventory(chalk(but=["pack-1", "off-paw"]) | {"main-paw": "sword"})
    held, events = gain(held, FACES["spear"])
    assert layout_of(held) == {"pack-1": "spear", "main-paw": "sword"}
    assert shifts(events) == [("Chalk", "off-paw")]


def test_a_held_card_is_moved_when_nothing_else_will_do():
    held = inventory({"pack-1": "treasure-6", "main-paw": "sword", "body-2": "arrows"})
    held, events = gain(held, FACES["spear"])
    assert not held.encumbered
    assert len(shifts(events)) == 1


def test_two_slot_cards_are_tidied_too():
    held = inventory(chalk(but=PACK) | {"pack-2": "spear"})
    held, events = gain(held, FACES["treasure-4"])
    assert layout_of(held) == {"pack-1": "treasure-4", "pack-3": "spear"}
    assert shifts(events) == [("Spear", "pack-3")]


@pytest.mark.parametrize(("key", "at"), [("treasure-4", "main-paw"), ("treasure-6", "overflow")])
def test_a_hireling_can_carry_a_chest_but_not_a_throne(key, at):
    held, _ = gain(hireling(), FACES[key])
    assert layout_of(held) == {at: key}
    assert held.encumbered == (at == "overflow")
