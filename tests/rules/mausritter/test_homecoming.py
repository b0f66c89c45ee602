from dataclasses import replace

import pytest

from rules.mausritter.belongings import give
from rules.mausritter.homecoming import Split, announce, hand_in, is_loot, split, take_cut
from rules.outcomes import Refusal
from tests.rules.mausritter.builders import (
    FACES,
    card,
    card_at,
    chalk,
    facts,
    inventory,
    layout_of,
    mouse,
    stash,
)

RING = replace(FACES["treasure"], name="Gold ring", value=500)


def test_shares_round_down_and_the_odd_pip_stays_with_the_party():
    """Worked example 30."""
    cut = split(pips=1000, kept_worth=0, shares=0, mice=3)
    who, _ = take_cut(mouse(), cut)
    assert (who.xp, who.inventory.pips, cut.left_over) == (333, 333, 1)
    assert layout_of(who.inventory) == {"pack-1": "purse"}


def test_a_kept_card_gives_xp_but_no_pips():
    assert split(pips=101, kept_worth=500, shares=0, mice=2) == Split(
        worth=601, xp_each=300, pips_each=50, left_over=1
    )


def test_followers_shares_lower_the_pips_but_not_the_xp():
    assert split(pips=1000, kept_worth=0, shares=100, mice=2) == Split(
        worth=1000, xp_each=500, pips_each=450, left_over=0
    )


@pytest.mark.parametrize(
    ("pips", "kept", "shares", "mice", "cause"),
    [
        (100, 0, 0, 0, "Choose who shares"),
        (0, 0, 0, 2, "nothing to bring home"),
        (100, 500, 101, 2, "shares are 101, out of 100"),
    ],
)
def test_a_refused_split_says_why(pips, kept, shares, mice, cause):
    with pytest.raises(Refusal, match=cause):
        split(pips=pips, kept_worth=kept, shares=shares, mice=mice)


@pytest.mark.parametrize(("xp", "ready"), [(899, False), (900, True)])
def test_a_cut_says_who_can_level_up(xp, ready):
    _, events = take_cut(mouse(xp=xp), split(pips=100, kept_worth=0, shares=0, mice=1))
    assert facts(events, "xp_changed")["ready"] is ready


def test_the_dead_take_no_cut():
    with pytest.raises(Refusal, match="is dead"):
        take_cut(mouse(STR=(0, 9)), split(pips=100, kept_worth=0, shares=0, mice=1))


@pytest.mark.parametrize(
    ("held", "loot"),
    [
        (inventory({"pack-1": RING}), True),
        (inventory({"pack-1": "sword"}), False),
        (stash("sword"), True),
        (stash("treasure"), False),
    ],
)
def test_loot_is_priced_treasure_or_anything_priced_in_the_stash(held, loot):
    assert is_loot(held, held.cards[0]) is loot


def test_what_is_handed_in_leaves_and_makes_room():
    held = inventory(chalk() | {"pack-1": RING, "pack-2": "purse", "overflow": "hungry"}, pips=300)
    after, _ = hand_in(held, 290, [card_at(held, "pack-1")], [])
    assert (after.pips, layout_of(after)) == (10, {"pack-1": "hungry"})


def test_a_kept_card_counts_once_even_if_it_changes_paws():
    held = inventory({"pack-1": RING})
    held, _ = hand_in(held, 0, [], list(held.cards))
    (_, common), _ = give(held, stash(), held.cards[0].id)
    assert not is_loot(common, common.cards[0])


def test_nobody_hands_in_more_than_they_have():
    with pytest.raises(Refusal, match="Too few pips: Pip has 5, not 6"):
        hand_in(inventory(pips=5), 6, [], [])


def test_the_haul_is_announced():
    cut = split(pips=25, kept_worth=500, shares=4, mice=2)
    assert announce(cut, [card("sword")], [card(RING)], 4).facts == {
        "worth": 525,
        "pips_each": 10,
        "left_over": 1,
        "sold": ["Sword"],
        "kept": ["Gold ring"],
        "shares": 4,
        "banked": False,
    }
