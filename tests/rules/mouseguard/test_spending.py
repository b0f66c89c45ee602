import pytest

from rules.mouseguard import spending
from rules.mouseguard.ratings import Rating
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise, WiseMark
from rules.outcomes import Refusal
from tests.support.mouseguard.factories import GuardFactory

FULL = (Wise("Owl-wise", tuple(WiseMark)),)


@pytest.mark.parametrize(("level", "left"), [(1, 3), (3, 1)])
def test_checks_recharge_a_spent_trait(level, left):
    guard = GuardFactory(checks=5, traits=(Trait("Bold", level, spent=True),))
    guard, _ = spending.recharge(guard, "Bold")
    assert (guard.checks, guard.traits) == (left, (Trait("Bold", level),))


def test_three_checks_raise_a_trait_once_until_the_session_ends():
    guard, _ = spending.charge(GuardFactory(checks=7), "Alert")
    assert (guard.checks, guard.trait("Alert").gives_reroll) == (4, True)
    assert guard.trait("Alert").refreshed().strength == 2
    with pytest.raises(Refusal, match="no higher"):
        spending.charge(guard, "Alert")


def test_checks_are_not_spent_for_nothing_or_on_credit():
    with pytest.raises(Refusal, match="needs no recharging"):
        spending.recharge(GuardFactory(checks=5), "Bold")
    with pytest.raises(Refusal, match="takes 3 checks, and Sorrel has 2"):
        spending.charge(GuardFactory(checks=2), "Bold")


def test_four_marks_buy_a_mark_in_a_skill():
    guard, _ = spending.trade_for_mark(GuardFactory(wises=FULL), "Owl-wise", "scout", passed=False)
    assert (guard.wises, guard.record("scout")) == ((Wise("Owl-wise"),), Rating(3, 0, 1))


def test_four_marks_buy_another_wise_and_fewer_buy_nothing():
    guard, _ = spending.trade_for_wise(GuardFactory(wises=FULL), "Owl-wise", "Fox-wise")
    assert guard.wises == (Wise("Fox-wise"),)
    with pytest.raises(Refusal, match="all four marks"):
        spending.trade_for_mark(guard, "Fox-wise", "scout", passed=True)
