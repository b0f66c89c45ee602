import pytest

from rules.mouseguard.conflicts import ending, odds, resolving
from rules.mouseguard.conflicts.conflict import Stage
from rules.mouseguard.conflicts.ending import Compromise
from rules.mouseguard.conflicts.teams import Team
from rules.outcomes import Refusal
from tests.support.mouseguard.factories import ConflictFactory
from tests.support.mouseguard.staging import (
    ATTACK,
    DEFEND,
    FEINT,
    MANOEUVRE,
    OPPOSITION,
    PATROL,
    dispositions,
    resolved,
    revealed,
)


@pytest.mark.parametrize(
    ("move", "against", "ours", "theirs", "left", "points"),
    [
        (ATTACK, ATTACK, 4, 1, (4, 1), (0, 0)),
        (ATTACK, DEFEND, 4, 1, (5, 2), (0, 0)),
        (ATTACK, DEFEND, 1, 4, (5, 8), (0, 0)),
        (ATTACK, DEFEND, 2, 2, (5, 5), (0, 0)),
        (ATTACK, FEINT, 4, None, (5, 1), (0, 0)),
        (ATTACK, MANOEUVRE, 4, 1, (5, 2), (0, 0)),
        (ATTACK, MANOEUVRE, 1, 4, (5, 5), (0, 3)),
        (DEFEND, DEFEND, 4, 2, (6, 5), (0, 0)),
        (DEFEND, FEINT, None, 2, (3, 5), (0, 0)),
        (DEFEND, MANOEUVRE, 4, 1, (8, 5), (0, 0)),
        (DEFEND, MANOEUVRE, 1, 3, (5, 5), (0, 2)),
        (FEINT, FEINT, 4, 1, (5, 2), (0, 0)),
        (FEINT, MANOEUVRE, 4, 1, (5, 1), (0, 1)),
        (MANOEUVRE, MANOEUVRE, 4, 1, (5, 5), (4, 1)),
    ],
)
def test_every_pair_of_actions_from_either_side(move, against, ours, theirs, left, points):
    after = resolved(revealed(move, against, ConflictFactory(now=5)), ours, theirs)
    mirrored = resolved(revealed(against, move, ConflictFactory(now=5)), theirs, ours)

    assert dispositions(after) == dispositions(mirrored)[::-1] == left
    assert (after.patrol.points, after.opposition.points) == points


def test_a_feint_against_an_attack_does_not_roll():
    conflict = revealed(FEINT, ATTACK)

    assert not odds.is_due(conflict, PATROL)
    assert odds.is_due(conflict, OPPOSITION)


def test_a_defence_restores_no_more_than_was_lost():
    assert dispositions(resolved(revealed(DEFEND, ATTACK), 6, 0)) == (10, 8)


def test_nothing_lands_while_dice_are_due():
    with pytest.raises(Refusal, match="still dice to roll"):
        resolving.resolve(revealed(ATTACK, ATTACK))


@pytest.mark.parametrize(
    ("left", "owed"),
    [(10, "none"), (6, "minor"), (5, "half"), (4, "major"), (0, "tie")],
)
def test_the_compromise_follows_what_the_winner_has_left(left, owed):
    assert ending.owed_by(Team(start=10, disposition=left)) == owed


def test_two_sides_that_fall_together_tie():
    after = resolved(revealed(ATTACK, ATTACK), 8, 9)

    assert after.stage is Stage.OVER
    assert ending.verdict(after).compromise is Compromise.TIE


def test_a_side_that_surrenders_is_still_owed_its_compromise():
    after, events = ending.surrender(ConflictFactory(), PATROL)

    assert ending.verdict(after) == ("Weasel", "The patrol", Compromise.MINOR)
    assert [type(each) for each in events] == [ending.TeamSurrendered, ending.ConflictEnded]
