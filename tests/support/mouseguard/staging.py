"""Steps that take a conflict to whichever stage a test needs."""

from dataclasses import replace

from rules.mouseguard.conflicts import resolving, scripts
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.teams import Side, Step
from tests.support.mouseguard.factories import ConflictFactory

ATTACK, DEFEND, FEINT, MANOEUVRE = Move
PATROL, OPPOSITION = Side
MICE = {"sorrel"}


def written(conflict, ours, theirs):
    for side, moves in ((PATROL, ours), (OPPOSITION, theirs)):
        conflict, _ = scripts.write(conflict, side, [Step(move) for move in moves])
    return conflict


def revealed(move, against, conflict=None):
    return scripts.reveal(written(conflict or ConflictFactory(), [move] * 3, [against] * 3), MICE)[
        0
    ]


def resolved(conflict, ours, theirs):
    """With these successes. `None` is for a side that does not roll."""
    for side, successes in ((PATROL, ours), (OPPOSITION, theirs)):
        team = conflict.team(side)
        conflict = conflict.with_team(side, team.with_play(replace(team.play, successes=successes)))
    return resolving.resolve(conflict)[0]


def dispositions(conflict):
    return conflict.patrol.disposition, conflict.opposition.disposition
