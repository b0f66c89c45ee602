from dataclasses import replace

import pytest

from rules.documents import Format
from rules.hm.contests import MOST_FOES, Contest, add_foe, change_foe, end, remove_foe
from rules.outcomes import Refusal
from tests.support.hm.mice import RAT, cornered


def test_a_foe_that_leaves_takes_its_exchanges_and_its_key():
    contest, _ = remove_foe(cornered().contest, 1)
    assert contest.exchanges == ()
    with pytest.raises(Refusal, match="has left"):
        add_foe(contest, RAT)[0].foe(1)


def test_a_foe_can_be_corrected():
    contest, _ = add_foe(Contest(), RAT)
    assert change_foe(contest, contest.foe(1)) == (contest, [])
    assert change_foe(contest, replace(contest.foe(1), dice=7))[0].foe(1).dice == 7


def test_a_contest_holds_only_so_many():
    contest = Contest()
    for _ in range(MOST_FOES):
        contest, _ = add_foe(contest, RAT)
    with pytest.raises(Refusal, match="at most 12"):
        add_foe(contest, RAT)


def test_a_contest_ends_once():
    contest, _ = end(cornered().contest)
    assert (contest.foes, contest.exchanges) == ((), ())
    with pytest.raises(Refusal, match="no contest"):
        end(contest)


def test_it_is_stored_whole_and_no_exchange_may_lack_its_foe():
    stored = Format(Contest).write(cornered().contest)
    assert Format(Contest).read(stored) == cornered().contest
    with pytest.raises(ValueError, match="with nobody"):
        Format(Contest).read(stored | {"foes": []})
