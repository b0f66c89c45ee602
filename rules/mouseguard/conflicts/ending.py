"""Who won a conflict, and what the winner owes."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.teams import Side, Team
from rules.outcomes import Event, Outcome


class Compromise(StrEnum):
    NONE = "none"
    MINOR = "minor"
    HALF = "half"
    MAJOR = "major"
    # Both fell together, and both have their goal.
    TIE = "tie"


class Verdict(NamedTuple):
    winner: str
    loser: str
    compromise: Compromise


def owed_by(winner: Team) -> Compromise:
    if winner.disposition == 0:
        return Compromise.TIE
    if winner.disposition == winner.start:
        return Compromise.NONE
    if winner.disposition * 2 == winner.start:
        return Compromise.HALF
    return Compromise.MINOR if winner.disposition * 2 > winner.start else Compromise.MAJOR


def verdict(conflict: Conflict) -> Verdict | None:
    if conflict.stage is not Stage.OVER:
        return None
    side = Side.OPPOSITION if conflict.opposition.disposition else Side.PATROL
    winner = conflict.team(side)
    return Verdict(winner.name, conflict.team(side.other).name, owed_by(winner))


@dataclass(frozen=True)
class ConflictEnded(Event):
    kind = "conflict_ended"

    winner: str
    loser: str
    compromise: Compromise


def announce(conflict: Conflict) -> list[Event]:
    if (ended := verdict(conflict)) is None:
        return []
    return [ConflictEnded(winner=ended.winner, loser=ended.loser, compromise=ended.compromise)]


@dataclass(frozen=True)
class TeamSurrendered(Event):
    kind = "team_surrendered"

    team: str


def surrender(conflict: Conflict, side: Side) -> Outcome[Conflict]:
    conflict.require(Stage.SCRIPTS, Stage.DICE, Stage.SPENDING)
    team = conflict.team(side)
    after = conflict.with_team(side, replace(team, disposition=0))
    return after, [TeamSurrendered(team=team.name), *announce(after)]
