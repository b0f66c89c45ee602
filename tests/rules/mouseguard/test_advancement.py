import pytest

from rules.mouseguard.advancement import RatingAdvanced, mark, settle, tax
from rules.mouseguard.efforts import Effort, Untrained
from rules.mouseguard.ratings import Rating
from rules.mouseguard.settings import Sixes
from rules.mouseguard.testing import attempt
from tests.support.dice import scripted
from tests.support.mouseguard.factories import GuardFactory


def test_scout_3_with_three_passes_and_a_fail_advances_on_failing():
    guard = GuardFactory(ratings__scout=Rating(3, 3, 1))
    with scripted(1, 2, 3) as dice:
        guard, [_, advanced] = attempt(guard, Effort("scout"), 2, Sixes.DOUBLE, dice)
    assert guard.record("scout") == Rating(4, 0, 0)
    assert advanced == RatingAdvanced(who="Sorrel", what="Scout", to=4, learnt=False)


def test_spare_passes_do_not_stand_in_for_fails():
    guard, events = mark(GuardFactory(ratings__scout=Rating(3, 3, 1)), "scout", passed=True)
    assert (guard.record("scout"), events) == (Rating(3, 3, 1), [])


def test_a_skill_is_learnt_at_2_after_as_many_tries_as_the_maximum_nature():
    guard = GuardFactory(tax=2)
    for passed in (True, False, False):
        guard, _ = settle(guard, Effort("smith"), passed)
    assert guard.record("smith") == Rating(0, 1, 2)
    guard, [learnt] = settle(guard, Effort("smith"), False)
    assert (guard.record("smith"), learnt.learnt) == (Rating(2), True)
    assert guard.record("health") == Rating(4)


def test_nature_in_place_of_a_skill_marks_nature_and_one_bare_die_marks_nothing():
    guard, _ = settle(GuardFactory(), Effort("smith", Untrained.NATURE), True)
    assert guard == GuardFactory(ratings__nature=Rating(4, 1, 0))
    assert settle(guard, Effort("smith", Untrained.BARE), True) == (guard, [])


@pytest.mark.parametrize(("faces", "nature"), [((4, 4, 4, 1), 3), ((4, 1, 1, 1), 2)])
def test_nature_4_used_outside_itself_is_taxed_by_one_or_by_the_margin(faces, nature):
    with scripted(*faces) as dice:
        guard, _ = attempt(
            GuardFactory(), Effort("nature", against_nature=True), 3, Sixes.DOUBLE, dice
        )
    assert (guard.nature, guard.most_nature) == (nature, 4)


def test_nature_used_within_itself_is_not_taxed():
    assert settle(GuardFactory(), Effort("nature"), False, short_by=3)[0].nature == 4


@pytest.mark.parametrize(("most", "left"), [(4, (1, 3)), (1, (0, 0))])
def test_nature_taxed_to_nothing_lowers_the_maximum_and_owes_a_trait(most, left):
    guard, [taxed] = tax(GuardFactory(ratings__nature=Rating(most)), 9)
    assert (guard.nature, guard.most_nature) == left
    assert guard.trait_owed
    assert taxed.drained


def test_nature_advances_by_its_maximum_owes_a_trait_at_7_and_stops_there():
    guard, _ = mark(GuardFactory(ratings__nature=Rating(6, 5, 5), tax=2), "nature", True)
    assert (guard.nature, guard.most_nature, guard.trait_owed) == (5, 7, True)
    guard, _ = mark(GuardFactory(ratings__nature=Rating(7, 7, 6)), "nature", True)
    assert guard.most_nature == 7


def test_a_wise_is_marked_for_a_pass_and_for_a_fail():
    guard = GuardFactory()
    for passed in (False, True, True):
        guard, _ = settle(guard, Effort("scout", wise="Owl-wise"), passed)
    assert guard.wise("Owl-wise").marks == ("pass", "fail")
