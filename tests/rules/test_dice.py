from random import Random

import pytest

from rules.dice import DiceNeeded, RandomDice, Throw, TypedDice
from rules.outcomes import Refusal


def test_typed_faces_are_read_in_order_and_recorded():
    dice = TypedDice([1, 6, 20])
    assert dice.roll(2, 6, "HP") == (1, 6)
    assert dice.one(20, "Save") == 20
    assert dice.rolled == [1, 6, 20]


def test_running_out_asks_for_the_whole_next_throw():
    dice = TypedDice([4, 2])
    dice.one(6, "HP")
    with pytest.raises(DiceNeeded) as needed:
        dice.roll(2, 20, "Save")
    assert needed.value.throw == Throw(2, 20, "Save")
    assert needed.value.earlier == (4,)


@pytest.mark.parametrize("face", [-1, 0, 7])
def test_a_face_that_the_die_lacks_is_refused(face):
    dice = TypedDice([face])
    with pytest.raises(Refusal, match=f"d6 cannot show {face}"):
        dice.one(6, "HP")
    assert dice.rolled == []


def test_other_dice_can_finish_what_was_typed():
    dice = TypedDice([4], then=TypedDice([17, 3]))
    assert dice.one(6, "HP") == 4
    assert dice.roll(2, 20, "Save") == (17, 3)
    assert dice.rolled == [4, 17, 3]


def test_random_dice_show_every_face_and_no_other():
    assert set(RandomDice(Random(1)).roll(200, 6, "Luck")) == {1, 2, 3, 4, 5, 6}


def test_random_dice_record_what_they_rolled():
    dice = RandomDice()
    assert list(dice.roll(3, 20, "Luck")) == dice.rolled
