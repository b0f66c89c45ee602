from random import Random

import pytest

from rules.dice import RandomDice
from rules.outcomes import Refusal
from rules.savage.fights.animal import Animal
from rules.savage.fights.deck import CARDS, face
from rules.savage.fights.fight import FIGHT, Fight, Hand, add
from rules.savage.fights.initiative import deal, end_turn, give_card, whose_turn, with_joker
from rules.savage.harm import Harm
from tests.support.dice import scripted
from tests.support.savage.factories import SheetFactory

PAIR = {"ash": SheetFactory(name="Ash"), "bay": SheetFactory(name="Bay")}


def dealt(*faces, mice=PAIR, fight=None):
    with scripted(*faces) as dice:
        return deal(fight or Fight(), mice, dice)


def test_the_highest_card_goes_first_and_suits_break_ties():
    _, (told,) = dealt(49, 51, 1, fight=add(Fight(), Animal("Rat"))[0])
    assert told.cards == [
        ("Bay", "Ace of spades", []),
        ("Ash", "Ace of clubs", []),
        ("Rat", "2 of clubs", []),
    ]


def test_only_cards_that_everyone_has_seen_are_stored():
    fight, _ = dealt(10, 20)
    assert FIGHT.write(fight)["gone"] == [9, 20]
    assert dealt(1, 1, fight=fight)[0].hands != dealt(30, 30, fight=fight)[0].hands


def test_no_card_comes_twice_until_a_joker_shuffles_the_deck():
    second, _ = dealt(1, 52, fight=Fight(gone=(0,)))
    assert second.gone == (0, 1, 53)
    assert [with_joker(PAIR[who], who, second).joker for who in PAIR] == [False, True]
    third, (told,) = dealt(1, 1, fight=second)
    assert (third.gone, told.shuffled) == ((0, 1), True)


def test_an_empty_deck_takes_back_its_discards():
    crowd = {str(n): SheetFactory() for n in range(5)}
    fight, _ = deal(Fight(gone=tuple(CARDS[:52])), crowd, RandomDice(Random(1)))
    assert len({hand.card for hand in fight.hands}) == 5


def test_a_crowd_too_big_for_the_deck_is_refused():
    with pytest.raises(Refusal, match="not enough"):
        deal(Fight(), {str(n): SheetFactory() for n in range(55)}, RandomDice(Random(1)))


@pytest.mark.parametrize(
    ("edge", "faces", "kept"),
    [
        ("quick", (16, 1, 15), "6 of clubs"),
        ("level-headed", (5, 1), "3 of clubs"),
        ("improved-level-headed", (1, 8, 1), "4 of clubs"),
    ],
)
def test_edges_draw_more_cards(edge, faces, kept):
    fight, _ = dealt(*faces, mice={"ash": SheetFactory(edges=(edge,))})
    assert face(fight.hands[0].card).name == kept


def test_turns_pass_down_the_cards_once_each():
    fight, (told,) = end_turn(dealt(1, 9)[0], PAIR, 9)
    assert told.to == "Ash"
    with pytest.raises(Refusal, match="turn is over"):
        end_turn(fight, PAIR, 9)
    assert whose_turn(end_turn(fight, PAIR, 0)[0], PAIR) is None


@pytest.mark.parametrize("bay", [{}, {"bay": SheetFactory(harm=Harm(4))}])
def test_whoever_has_gone_or_fallen_is_passed_over(bay):
    assert whose_turn(dealt(1, 9)[0], {"ash": PAIR["ash"]} | bay).mouse == "ash"


def test_a_card_can_be_given_by_hand_unless_it_is_held():
    fight, _ = give_card(dealt(1, 9)[0], PAIR, Hand(40, "ash"), "Ash")
    assert fight.hands == (Hand(40, "ash"), Hand(9, "bay"))
    with pytest.raises(Refusal, match="holds that card"):
        give_card(fight, PAIR, Hand(9, "ash"), "Ash")
