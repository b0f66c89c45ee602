import pytest

from rules.documents import Format
from rules.mouseguard.advancement import mark
from rules.mouseguard.chances import Offer, offers, take
from rules.mouseguard.conditions import Condition
from rules.mouseguard.efforts import Effort
from rules.mouseguard.guard import Guard
from rules.mouseguard.ratings import Rating
from rules.mouseguard.settings import Sixes
from rules.mouseguard.testing import attempt, recover, versus
from rules.mouseguard.trials import Chance
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mouseguard.factories import GuardFactory

BY_FATE = Offer(Chance.WISE_FATE, "Owl-wise")
BY_PERSONA = Offer(Chance.WISE_PERSONA, "Owl-wise")
BY_TRAIT = Offer(Chance.TRAIT, "Calm")


def after(*faces, guard=None, effort=None, sixes=Sixes.DOUBLE):
    with scripted(*faces) as dice:
        return attempt(guard or GuardFactory(), effort or Effort("scout"), 3, sixes, dice)[0]


def taking(guard, offer, *faces):
    with scripted(*faces) as dice:
        return take(guard, offer, dice)[0]


def test_only_a_test_that_fell_short_has_second_chances_and_only_those_it_can_pay_for():
    assert offers(after(4, 4, 4)) == []
    assert offers(after(6, 1, 1)) == [BY_FATE, BY_PERSONA, BY_TRAIT]
    assert offers(after(6, 1, 1, guard=GuardFactory(fate=0, persona=0))) == [BY_TRAIT]


def test_fate_rolls_a_die_for_each_six_the_books_way():
    guard = taking(after(6, 6, 1, sixes=Sixes.OPEN), Offer(Chance.OPEN_SIXES), 6, 2)
    assert (guard.latest.trial.successes, guard.fate) == (3, 0)
    assert guard.record("scout") == Rating(3, 1, 0)


def test_a_wise_rerolls_one_miss_for_fate_and_all_for_persona_and_marks_each():
    guard = after(4, 1, 2, 3, effort=Effort("scout", wise="Owl-wise"))
    guard = taking(guard, BY_FATE, 5)
    assert guard.wise("Owl-wise").marks == ("fail", "fate")
    guard = taking(guard, BY_PERSONA, 4, 1)
    assert guard.wise("Owl-wise").marks == ("pass", "fate", "persona")
    assert (guard.fate, guard.persona, guard.record("scout")) == (0, 0, Rating(3, 1, 0))


def test_each_chance_serves_once_a_test():
    guard = taking(after(1, 1, 1, guard=GuardFactory(fate=5)), BY_FATE, 1)
    with pytest.raises(Refusal, match="cannot change the last test"):
        taking(guard, BY_FATE)


def test_a_pass_takes_back_the_advance_and_the_tax_that_the_failure_brought():
    guard = after(1, 1, 1, guard=GuardFactory(ratings__scout=Rating(3, 3, 1)))
    assert taking(guard, BY_TRAIT, 4, 4, 4).record("scout") == Rating(3, 3, 1)
    guard = after(1, 1, guard=GuardFactory(tax=2), effort=Effort("nature", against_nature=True))
    assert (guard.most_nature, guard.trait_owed) == (3, True)
    guard = taking(guard, BY_TRAIT, 6, 6)
    assert (guard.nature, guard.most_nature, guard.trait_owed) == (1, 4, False)
    assert guard.trait("Calm").spent


def test_the_chance_has_gone_once_the_rating_has_changed_again():
    assert offers(mark(after(1, 1, 1), "scout", True)[0]) == []


def test_a_second_chance_can_complete_a_recovery():
    guard = GuardFactory(conditions=(Condition.ANGRY,))
    with scripted(4, 1, 1, 1) as dice:
        guard, _ = recover(guard, Condition.ANGRY, Effort("will"), Sixes.DOUBLE, dice)
    assert taking(guard, BY_FATE, 4).conditions == ()


def test_a_trait_gives_up_a_tie_for_two_checks():
    with scripted(4, 1, 4) as dice:
        guard, _ = versus(GuardFactory(), Effort("cook"), 1, Sixes.DOUBLE, dice)
    guard = taking(guard, Offer(Chance.YIELD, "Bold"))
    assert (guard.checks, guard.record("cook"), offers(guard)) == (2, Rating(2, 0, 1), [])


def test_the_chances_survive_storage():
    guard, stored_as = after(1, 1, 1), Format(Guard)
    assert offers(stored_as.read(stored_as.write(guard))) == [BY_FATE, BY_PERSONA, BY_TRAIT]
