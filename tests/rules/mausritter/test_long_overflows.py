"""A sheet may carry 2,000 cards, and only ten slots' worth of them can lie anywhere."""

from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from rules.mausritter import moves, packing, settling
from rules.mausritter.belongings import gain
from rules.mausritter.pips import add_pips
from tests.support.dice import seeded
from tests.support.mausritter import builders
from tests.support.mausritter.builders import FACES, chalk, hireling, inventory, layout_of

KEYS = ["torches", "sword", "hungry", "spear", "light-armour", "treasure-4", "treasure-6"]
HEAPS = st.lists(st.tuples(st.sampled_from(KEYS), st.sampled_from([1, 2, 13])), max_size=5)


def heaped(held, heaps):
    for key, copies in heaps:
        held, _events = gain(held, FACES[key], copies)
    return held


@seeded(25)
@given(HEAPS, st.booleans())
def test_a_card_lands_as_it_would_if_every_other_were_considered(heaps, small):
    held = heaped(hireling(grit=1) if small else inventory(grit=1), heaps)
    stashed = builders.stash("spear", "sword", "treasure-4").cards

    landings = moves.landings_in(held)

    for card in (*held.cards, *stashed):
        assert landings(card) == moves.landings(held, card)


@seeded(50)
@given(HEAPS)
def test_the_tail_of_the_overflow_does_not_decide_whether_paying_makes_room(heaps):
    held = heaped(add_pips(inventory(), 2500)[0], heaps)

    whole, abridged = (add_pips(each, -2500)[0] for each in (held, held.abridged))

    assert (abridged.board, abridged.encumbered) == (whole.board, whole.encumbered)


def searches_for_room(copies):
    held = heaped(inventory(chalk()), [("spear", copies), ("hungry", copies), ("sword", copies)])
    with (
        patch.object(moves, "holds", wraps=packing.holds) as holds,
        patch.object(settling, "fit", wraps=packing.fit) as fit,
    ):
        landings = moves.landings_in(held)
        assert all(landings(card) for card in held.cards)
        settling.settle(held, held)
    return holds.call_count + fit.call_count


def test_more_cards_in_the_overflow_take_no_more_searching():
    assert searches_for_room(600) == searches_for_room(20)


def test_several_copies_are_gained_at_once():
    held, _events = gain(inventory(chalk(but=["pack-1", "pack-2"])), FACES["torches"], 3)

    assert layout_of(held) == {"pack-1": "torches", "pack-2": "torches", "overflow": "torches"}
