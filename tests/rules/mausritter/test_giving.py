import pytest

from rules.mausritter.belongings import gain, give, give_all, mark
from rules.mausritter.moves import landings, move
from rules.mausritter.slots import Place
from rules.outcomes import Refusal
from tests.support.mausritter.builders import (
    FACES,
    card_at,
    chalk,
    hireling,
    id_at,
    inventory,
    kinds,
    layout_of,
    stash,
)


def handed(giver, at, taker, to=None):
    both, _ = give(giver, taker, id_at(giver, at), to and Place(to))
    return [layout_of(held) for held in both]


def test_dots_survive_every_change_of_hands_and_still_work():
    pip = inventory({"pack-1": "torches **"})
    torches = id_at(pip, "pack-1")
    pip, _ = move(pip, torches, Place.MAIN_PAW)
    (pip, party), _ = give(pip, stash(), torches)
    (party, hob), _ = give(party, hireling(), torches)
    assert [layout_of(held) for held in (pip, party, hob)] == [{}, {}, {"pack-1": "torches **"}]
    hob, _ = mark(hob, torches, 1)
    assert hob.card(torches).spent


def test_of_two_like_cards_the_one_chosen_goes():
    giver = inventory({"pack-1": "rations *", "pack-2": "rations **"})
    assert handed(giver, "pack-2", stash()) == [{"pack-1": "rations *"}, {"stash": "rations **"}]


def test_a_card_cannot_be_taken_twice():
    party = stash("sword")
    sword = id_at(party, "stash")
    (party, _), _ = give(party, inventory(), sword)
    with pytest.raises(Refusal, match="got there first"):
        give(party, hireling(), sword)


@pytest.mark.parametrize(("at", "reason"), [("pack-1", "until it clears"), ("pack-2", "the pips")])
def test_conditions_and_purses_cannot_be_given(at, reason):
    giver = inventory({"pack-1": "hungry", "pack-2": "purse"}, pips=300)
    with pytest.raises(Refusal, match=reason):
        handed(giver, at, stash())


def test_a_gift_to_a_full_mouse_overflows():
    assert handed(stash("sword"), "stash", inventory(chalk())) == [{}, {"overflow": "sword"}]


def test_the_givers_overflow_drops_into_the_gap():
    giver = inventory(chalk() | {"overflow": "torches"})
    assert handed(giver, "body-1", stash())[0] == {"body-1": "torches"}


def test_a_gift_dropped_on_a_full_slot_pushes_that_card_to_the_first_fit():
    _, taker = handed(stash("sword"), "stash", inventory({"main-paw": "twig"}), "main-paw")
    assert taker == {"main-paw": "sword", "pack-1": "twig"}


def test_a_drop_from_outside_cannot_encumber_a_mouse_that_has_room():
    party, taker = stash("torches"), inventory({"pack-1": "treasure-6"})
    with pytest.raises(Refusal, match="no room for Huge treasure"):
        handed(party, "stash", taker, "pack-2")
    offered = landings(taker, card_at(party, "stash"))
    assert set(offered) == {"main-paw", "off-paw", "body-1", "body-2"}


def test_a_turned_card_lands_as_it_was_picked_up():
    giver = hireling({"main-paw": "spear turned"})
    assert landings(inventory(), card_at(giver, "main-paw"))["pack-1"] == {"pack-1", "pack-2"}
    assert handed(giver, "main-paw", inventory(), "pack-1")[1] == {"pack-1": "spear turned"}


def test_heavy_armour_fills_both_of_a_hirelings_body_slots():
    party = stash("heavy-armour")
    (_, hob), _ = give(party, hireling(), id_at(party, "stash"), Place.BODY_2)
    assert hob.slots_of(hob.cards[0]) == {"body-1", "body-2"}
    assert hob.armour == 1


def test_cards_not_yet_stored_do_not_replace_each_other():
    giver, _ = gain(inventory(), FACES["sword"])
    taker, _ = gain(hireling(), FACES["torches"])
    assert handed(giver, "pack-1", taker) == [{}, {"pack-1": "torches", "pack-2": "sword"}]


def test_all_that_is_handed_back_is_one_event():
    hob = hireling({"main-paw": "net", "pack-1": "net"}, pips=7)

    (emptied, pip), events = give_all(hob, inventory(), hob.items)

    assert (emptied.cards, emptied.pips, len(pip.cards), pip.pips) == ((), 0, 2, 7)
    assert kinds(events) == ["handed_back"]
