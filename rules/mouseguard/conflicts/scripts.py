"""Scripting actions in secret, and revealing them one at a time.

No event, refusal or throw of the dice may depend on a step that is still face down.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rules.mouseguard.conflicts.conflict import LAST_EXCHANGE, Conflict, Stage
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.teams import SCRIPT_LENGTH, Play, Side, Step, Team
from rules.outcomes import Event, Outcome, Refusal


def check_open(conflict: Conflict, side: Side, *, stand_in: bool = False) -> None:
    """A side may change its mind until the first action of the exchange is revealed.

    Where a table has one screen, the GM may `stand_in` for the patrol, but never overrule it.
    """
    conflict.require(Stage.SCRIPTS)
    if conflict.team(side).script and stand_in:
        raise Refusal("That script is sealed, and only the players can change it.")
    if conflict.team(side).script and not conflict.between_exchanges:
        raise Refusal("An action has been revealed, so the script stands.")


@dataclass(frozen=True)
class ScriptWritten(Event):
    """It never says what the script holds. `stand_in` is the GM writing for the patrol."""

    kind = "script_written"

    team: str
    again: bool
    stand_in: bool


def write(
    conflict: Conflict, side: Side, steps: Sequence[Step], *, stand_in: bool = False
) -> Outcome[Conflict]:
    check_open(conflict, side, stand_in=stand_in)
    team = conflict.team(side)
    if len(steps) != conflict.steps_left:
        raise Refusal(f"This script takes {conflict.steps_left} actions.")
    if any(step.actor not in range(len(team.members)) for step in steps):
        raise Refusal("Each action must be taken by one of the team.")
    if tuple(steps) == team.script:
        # An entry with nothing to undo would tell the other side that nothing had changed.
        return conflict, []
    written = ScriptWritten(team=team.name, again=bool(team.script), stand_in=stand_in)
    return conflict.with_team(side, replace(team, script=tuple(steps))), [written]


@dataclass(frozen=True)
class ActionsRevealed(Event):
    kind = "actions_revealed"

    number: int
    who: str
    move: Move
    foe: str
    against: Move


def reveal(conflict: Conflict, mice: Collection[str]) -> Outcome[Conflict]:
    """Reveal each side's next action. One whose mouse has left `mice` falls to the next mouse."""
    conflict.require(Stage.SCRIPTS)
    for team in (conflict.patrol, conflict.opposition):
        if not team.script:
            raise Refusal(f"{team.name} has yet to script its actions.")
    ours, theirs = _reveal_next(conflict.patrol, mice), _reveal_next(conflict.opposition, mice)
    revealed = ActionsRevealed(
        number=len(ours.plays),
        who=ours.actor.name,
        move=ours.play.move,
        foe=theirs.actor.name,
        against=theirs.play.move,
    )
    exchanges = min(conflict.exchange, LAST_EXCHANGE)
    return replace(conflict, patrol=ours, opposition=theirs, exchanges=exchanges), [revealed]


def first_present(team: Team, place: int, mice: Collection[str]) -> int:
    """This place, or if its member has left, the next place whose member has not."""
    size = len(team.members)
    return min(team.present(mice), key=lambda at: (at - place) % size, default=place % size)


def _reveal_next(team: Team, mice: Collection[str]) -> Team:
    step, *rest = team.script
    actor = first_present(team, step.actor, mice)
    play = Play(step.move, actor, repeated=bool(team.plays) and team.play.move is step.move)
    earlier = team.plays if len(team.plays) < SCRIPT_LENGTH else ()
    return replace(team, script=tuple(rest), plays=(*earlier, play))
