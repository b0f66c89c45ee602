"""How the revealed action is tested, and what weapons and manoeuvres add to it."""

from rules.mouseguard.conflicts import moves
from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.moves import UNOPPOSED, VERSUS, Matchup, Move
from rules.mouseguard.conflicts.qualities import Bonus, Reach
from rules.mouseguard.conflicts.teams import Side, Team
from rules.mouseguard.conflicts.weapons import Arsenal
from rules.mouseguard.efforts import Part

POSITION_DICE = 2


def matchup(conflict: Conflict, side: Side) -> Matchup:
    """How this side's action is tested, once the reach of both weapons is allowed for."""
    ours, theirs = conflict.team(side), conflict.team(side.other)
    played = {ours.play.move, theirs.play.move}
    if played == {Move.ATTACK} and (_holds_off(ours, theirs) or _holds_off(theirs, ours)):
        return VERSUS
    if played == {Move.ATTACK, Move.MANOEUVRE}:
        attacker = ours if ours.play.move is Move.ATTACK else theirs
        if attacker.actor.reach > Reach.NORMAL:
            return UNOPPOSED
    return moves.matchup(ours.play.move, theirs.play.move)


def is_due(conflict: Conflict, side: Side) -> bool:
    """Whether this side has dice to roll just now."""
    return (
        conflict.stage is Stage.DICE
        and conflict.team(side).play.successes is None
        and matchup(conflict, side).rolls
    )


def added_dice(conflict: Conflict, side: Side) -> tuple[Part, ...]:
    team = conflict.team(side)
    weapon = team.actor.wielded
    parts = [Part(name, bonus.dice) for name, bonus in _bonuses(conflict, side) if bonus.dice]
    if weapon and weapon.favours and team.actor.favoured is team.play.move:
        parts.append(Part(weapon.name, 1))
    if team.play.repeated and conflict.kind.arsenal is Arsenal.WIT:
        parts.append(Part("Repeating", -1))
    if team.impeded:
        parts.append(Part("Impeded", -1))
    if team.positioned:
        parts.append(Part("Position", POSITION_DICE))
    return tuple(parts)


def added_successes(conflict: Conflict, side: Side) -> list[tuple[str, int]]:
    """These count only once the action has succeeded."""
    return [(name, bonus.successes) for name, bonus in _bonuses(conflict, side) if bonus.successes]


def _holds_off(attacker: Team, rival: Team) -> bool:
    """Whether the attacker's reach turns Attack against Attack into a versus test."""
    if attacker.actor.reach > Reach.THROWN:
        return rival.actor.reach < attacker.actor.reach
    return attacker.actor.reach > Reach.NORMAL and rival.actor.reach <= Reach.SPEAR


def _bonuses(conflict: Conflict, side: Side) -> list[tuple[str, Bonus]]:
    ours, theirs = conflict.team(side), conflict.team(side.other)
    return [
        (quality.name, bonus)
        for arm in ours.actor.arms
        for quality in arm.qualities
        for bonus in quality.bonuses
        if bonus.applies(ours.play.move, theirs.play.move, theirs.actor.reach)
    ]
