"""Correcting scores by hand."""

import pytest

from rules.mausritter.mouse import correct_score
from rules.mausritter.scores import Stat
from rules.outcomes import Refusal
from tests.support.mausritter.builders import facts, mouse, scores_of


@pytest.mark.parametrize(
    ("was", "change", "now"),
    [
        ((4, 6), {"current": 0}, (0, 6)),
        ((6, 6), {"maximum": 8}, (8, 8)),
        ((4, 6), {"maximum": 8}, (4, 8)),
        ((4, 6), {"maximum": 3}, (3, 3)),
        ((4, 6), {"current": 9, "maximum": 10}, (9, 10)),
    ],
)
def test_a_score_can_be_corrected(was, change, now):
    who, events = correct_score(mouse(HP=was), Stat.HP, **change)
    assert scores_of(who, "HP") == [now]
    assert facts(events, "score_changed")["before"] == list(was)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"current": -1}, "below 0"),
        ({"current": 7}, "above its maximum of 6"),
        ({"maximum": 0}, "from 1 to 99"),
        ({"maximum": 100}, "from 1 to 99"),
    ],
)
def test_a_score_stays_in_range(change, reason):
    with pytest.raises(Refusal, match=reason):
        correct_score(mouse(HP=6), Stat.HP, **change)


def test_no_change_logs_nothing():
    assert correct_score(mouse(HP=6), Stat.HP, current=6)[1] == []


def test_correcting_str_undoes_a_death():
    who, _ = correct_score(mouse(STR=(0, 9)), Stat.STR, current=1)
    assert not who.dead
