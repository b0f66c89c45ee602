"""Using, changing and losing cards."""

from dataclasses import replace

import pytest

from rules.mausritter.belongings import clear_by_hand, discard, gain, mark, rewrite
from rules.mausritter.slots import SMALL, TALL
from rules.outcomes import Refusal
from tests.support.mausritter.builders import (
    FACES,
    card_at,
    chalk,
    facts,
    id_at,
    inventory,
    kinds,
    layout_of,
    stash,
)


def test_copies_of_a_condition_stack():
    held, _ = gain(inventory({"pack-1": "hungry"}), FACES["hungry"])
    assert layout_of(held) == {"pack-1": "hungry", "pack-2": "hungry"}


def test_the_stash_takes_any_item_but_no_condition():
    held, _ = gain(stash("treasure-6"), FACES["treasure-6"])
    assert layout_of(held) == {"stash": ["treasure-6", "treasure-6"]}
    assert not held.encumbered
    with pytest.raises(Refusal, match="Only a creature"):
        gain(held, FACES["hungry"])


def test_a_purse_cannot_be_gained_as_a_card():
    with pytest.raises(Refusal, match="with the pips"):
        gain(inventory(), FACES["purse"])


def test_heavy_armour_cannot_be_written_as_one_slot():
    with pytest.raises(Refusal, match="two slots") as refused:
        gain(inventory(), replace(FACES["heavy-armour"], shape=SMALL))
    assert refused.value.about == "shape"


@pytest.mark.parametrize(("at", "reason"), [("pack-1", "until it clears"), ("pack-2", "the pips")])
def test_conditions_and_purses_cannot_be_discarded(at, reason):
    held = inventory({"pack-1": "hungry", "pack-2": "purse"}, pips=300)
    with pytest.raises(Refusal, match=reason):
        discard(held, id_at(held, at))


def test_a_spent_item_stays_until_its_dots_are_cleared():
    held = inventory({"main-paw": "sword **"})
    held, events = mark(held, id_at(held, "main-paw"), 1)
    assert layout_of(held) == {"main-paw": "sword ***"}
    assert facts(events, "usage_marked")["spent"]
    assert not held.works(card_at(held, "main-paw"))
    held, _ = mark(held, id_at(held, "main-paw"), -1)
    assert held.works(card_at(held, "main-paw"))


@pytest.mark.parametrize(("text", "dots"), [("torches ***", 1), ("torches", -1), ("hungry", 1)])
def test_only_dots_that_are_there_can_be_marked_or_cleared(text, dots):
    held = inventory({"pack-1": text})
    with pytest.raises(Refusal, match="has no"):
        mark(held, id_at(held, "pack-1"), dots)


def test_clearing_by_hand_lifts_one_copy_and_is_logged_as_such():
    held = inventory({"grit": "injured", "pack-1": "injured"}, grit=1)
    held, events = clear_by_hand(held, id_at(held, "grit"))
    assert layout_of(held) == {"pack-1": "injured"}
    assert kinds(events) == ["condition_lifted"]


def test_an_item_cannot_be_cleared():
    held = inventory({"pack-1": "torches"})
    with pytest.raises(Refusal, match="not a condition"):
        clear_by_hand(held, id_at(held, "pack-1"))


def test_a_renamed_card_keeps_its_place_and_dots():
    held = inventory({"main-paw": "sword *"})
    held, events = rewrite(held, id_at(held, "main-paw"), replace(FACES["sword"], name="Sting"))
    assert layout_of(held) == {"main-paw": "sword *"}
    assert facts(events, "card_edited") == {
        "who": "Pip",
        "card": "Sting",
        "was": "Sword",
        "changes": [],
    }


def test_a_card_given_fewer_dots_loses_the_spare_marks():
    held = inventory({"pack-1": "torches ***"})
    held, _ = rewrite(held, id_at(held, "pack-1"), replace(FACES["torches"], dots=1))
    assert layout_of(held) == {"pack-1": "torches *"}


def test_a_card_that_grows_too_big_overflows():
    held = inventory(chalk() | {"pack-1": "tent"})
    held, _ = rewrite(held, id_at(held, "pack-1"), replace(FACES["tent"], shape=TALL))
    assert layout_of(held) == {"overflow": "tent"}


@pytest.mark.parametrize(("was", "becomes"), [("hungry", "torches"), ("torches", "hungry")])
def test_editing_cannot_turn_a_condition_into_an_item_or_back(was, becomes):
    held = inventory({"pack-1": was})
    with pytest.raises(Refusal, match="cannot be changed"):
        rewrite(held, id_at(held, "pack-1"), FACES[becomes])
