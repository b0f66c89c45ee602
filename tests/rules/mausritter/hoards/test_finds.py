import pytest

from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.hoards.finds import LOST_MOUSE, PIPS, Find, can_take, take
from rules.outcomes import Refusal
from tests.support.mausritter.builders import inventory, kinds, magic_sword, stash, warband


def test_taking_some_of_a_bundle_gives_that_many_cards():
    after, (taken,) = take(inventory(), Find(CATALOGUE["rations"], 4), 2, "Nest")
    assert [card.name for card in after.cards] == ["Rations", "Rations"]
    assert taken.find == "Rations × 2"


def test_pips_bring_their_purses():
    after, events = take(inventory(pips=10), Find(PIPS, 600), 300, "Nest")
    assert (after.pips, [card.name for card in after.cards]) == (310, ["Pip purse"])
    assert kinds(events) == ["find_taken", "purses_changed"]


@pytest.mark.parametrize("count", [0, 51])
def test_nobody_takes_nothing_or_more_than_there_is(count):
    with pytest.raises(Refusal, match="from 1 to 50"):
        take(inventory(), Find(PIPS, 50), count, "Nest")


def test_a_curse_binds_a_mouse_and_stays_quiet_in_the_stash():
    sword = Find(magic_sword(curse="fury"))
    assert kinds(take(inventory(), sword, 1, "Nest")[1]) == ["find_taken", "curse_bound"]
    assert kinds(take(stash(), sword, 1, "Nest")[1]) == ["find_taken"]


def test_a_warband_takes_no_single_weapon_and_the_stash_no_mouse():
    assert not can_take(warband().inventory, Find(CATALOGUE["sword"]))
    assert can_take(warband().inventory, Find(CATALOGUE["tent"]))
    assert not can_take(stash(), Find(LOST_MOUSE))
    assert can_take(inventory(), Find(LOST_MOUSE))
