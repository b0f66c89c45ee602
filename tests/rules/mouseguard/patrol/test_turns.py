import pytest

from rules.mouseguard.patrol import turns
from rules.mouseguard.patrol.turns import Turn, Whose
from rules.outcomes import Refusal
from tests.support.mouseguard.factories import GuardFactory


def test_tests_cost_nothing_in_the_gms_turn():
    assert turns.pay_for_test(Turn(), "sorrel", GuardFactory()) == ((Turn(), GuardFactory()), [])


def test_in_the_players_turn_one_test_is_free_and_the_next_costs_a_check():
    (turn, guard), _ = turns.pay_for_test(Turn(Whose.PLAYERS), "sorrel", GuardFactory(checks=1))
    assert guard.checks == 1

    (turn, guard), _ = turns.pay_for_test(turn, "sorrel", guard)
    assert guard.checks == 0

    with pytest.raises(Refusal, match="has no checks"):
        turns.check_can_test(turn, "sorrel", guard)


def test_free_tests_come_back_with_the_next_players_turn():
    turn, _ = turns.begin(Turn(Whose.PLAYERS, ("sorrel",)), Whose.GM)

    assert turns.begin(turn, Whose.PLAYERS)[0].tested == ()
