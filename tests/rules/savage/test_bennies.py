import pytest

from rules.dice import TypedDice
from rules.outcomes import Refusal
from rules.savage import bennies
from rules.savage.harm import Harm
from rules.savage.recovery import set_harm, take_damage
from rules.savage.trait_rolls import roll_trait
from rules.savage.traits import Attribute
from tests.support.dice import scripted
from tests.support.savage.factories import SheetFactory


def struck(damage=12, **has):
    return take_damage(SheetFactory(**has), damage)[0]


@pytest.mark.parametrize(("again", "total"), [((5, 1), 5), ((1, 2), 3)])
def test_a_reroll_costs_a_benny_and_keeps_the_better(again, total):
    with scripted(3, 2, *again) as dice:
        after, _ = bennies.reroll(roll_trait(SheetFactory(), Attribute.SMARTS, dice)[0], dice)
    assert (after.roll.total, after.bennies) == (total, 2)


@pytest.mark.parametrize(
    ("faces", "harm"), [((3, 1), Harm(2, True)), ((4, 1), Harm(1, True)), ((6, 2, 1), Harm())]
)
def test_each_success_soaks_a_wound_and_the_new_wounds_do_not_hinder(faces, harm):
    with scripted(*faces) as dice:
        after, _ = bennies.soak(struck(), dice)
    assert (after.harm, after.bennies) == (harm, 2)


def test_wounds_beyond_the_fourth_must_be_soaked_too():
    with scripted(4, 1) as dice:
        assert bennies.soak(struck(24), dice)[0].incapacitated


def test_a_soak_is_tried_once_but_can_be_rerolled():
    with scripted(4, 1, 6, 2, 1) as dice:
        once, _ = bennies.soak(struck(), dice)
        with pytest.raises(Refusal, match="no fresh wounds"):
            bennies.soak(once, dice)
        twice, _ = bennies.reroll(once, dice)
    assert (twice.harm, twice.bennies) == (Harm(), 1)


def test_a_correction_ends_the_chance_to_soak():
    assert set_harm(struck(), Harm(1))[0].blow is None


def test_nothing_is_bought_without_a_benny():
    with pytest.raises(Refusal, match="no bennies left"):
        bennies.soak(struck(bennies=0), TypedDice([]))


def test_a_benny_ends_being_shaken():
    after, _ = bennies.shake_off(struck())
    assert (after.harm, after.bennies) == (Harm(2), 2)


@pytest.mark.parametrize(
    ("has", "number"), [({}, 3), ({"edges": ("luck",)}, 4), ({"hindrances": ("bad-luck",)}, 2)]
)
def test_a_session_starts_with_fresh_bennies(has, number):
    assert bennies.refresh(SheetFactory(bennies=9, **has))[0].bennies == number


def test_giving_a_benny_takes_an_edge():
    (giver, friend), _ = bennies.give(SheetFactory(edges=("common-bond",)), SheetFactory())
    assert (giver.bennies, friend.bennies) == (2, 4)
    with pytest.raises(Refusal, match="takes Common Bond"):
        bennies.give(friend, giver)
