"""What the two rolls do to the two sides. Both actions land at the same moment."""

from dataclasses import dataclass, replace

from rules.mouseguard.conflicts import ending, manoeuvres, odds
from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.qualities import SHORT_AND_QUICK, Reach
from rules.mouseguard.conflicts.teams import MOST_SCORE, Side
from rules.outcomes import Event, Outcome, Refusal


def is_rolled(conflict: Conflict) -> bool:
    return conflict.stage is Stage.DICE and not any(odds.is_due(conflict, side) for side in Side)


def resolve(conflict: Conflict) -> Outcome[Conflict]:
    conflict.require(Stage.DICE)
    if not is_rolled(conflict):
        raise Refusal("There are still dice to roll.")
    after, events = conflict, []
    for side in Side:
        after = after.with_team(side, replace(after.team(side), impeded=False, positioned=False))
    for side in Side:
        after, landed = _land(conflict, after, side)
        events += landed
    return after, events + ending.announce(after)


def _margin(conflict: Conflict, side: Side) -> int | None:
    """By how much the action succeeded, or None if it did not."""
    matchup = odds.matchup(conflict, side)
    successes = conflict.team(side).play.successes or 0
    if matchup.versus:
        theirs = conflict.team(side.other).play
        margin = successes - (theirs.successes or 0)
        return margin if margin > 0 or (margin == 0 and theirs.yielded) else None
    if matchup.obstacle is None or successes < max(matchup.obstacle, 1):
        return None
    return successes - matchup.obstacle


@dataclass(frozen=True)
class ActionLanded(Event):
    """`team` is the one whose disposition the action could change, and `now` is what it has."""

    kind = "action_landed"

    who: str
    move: Move
    rolled: bool
    succeeded: bool
    effect: int
    added: list[tuple[str, int]]
    team: str
    now: int


def _land(before: Conflict, after: Conflict, side: Side) -> Outcome[Conflict]:
    """One side's action, judged on the conflict `before` either landed and applied to `after`."""
    margin = _margin(before, side)
    added = [] if margin is None else odds.added_successes(before, side)
    effect = min((margin or 0) + sum(amount for _, amount in added), MOST_SCORE)
    ours, theirs, move = after.team(side), after.team(side.other), before.team(side).play.move
    if move is Move.DEFEND:
        effect = min(effect, ours.start - ours.disposition)
        ours = replace(ours, disposition=ours.disposition + effect)
    elif move is Move.MANOEUVRE:
        ours = replace(ours, points=effect)
    else:
        theirs = replace(theirs, disposition=max(theirs.disposition - effect, 0))
    ours = ours.with_play(replace(ours.play, effect=effect))
    after = after.with_team(side, ours).with_team(side.other, theirs)
    changed = ours if move is Move.DEFEND else theirs
    landed = ActionLanded(
        who=ours.actor.name,
        move=move,
        rolled=odds.matchup(before, side).rolls,
        succeeded=margin is not None,
        effect=effect,
        added=added,
        team=changed.name,
        now=changed.disposition,
    )
    disarmed: list[Event] = []
    if move is Move.MANOEUVRE and margin is not None and (target := _free_disarm(before, side)):
        after, disarmed = manoeuvres.disarm(after, side.other, target)
    return after, [landed, *disarmed]


def _free_disarm(conflict: Conflict, side: Side) -> manoeuvres.Target | None:
    """The longer weapon that a Short & Quick one disarms without spending any margin."""
    theirs = conflict.team(side.other)
    weapon, rival = conflict.team(side).actor.wielded, theirs.actor.wielded
    if weapon and rival and SHORT_AND_QUICK in weapon.qualities and rival.reach > Reach.NORMAL:
        return manoeuvres.Target(theirs.play.actor, rival.item_name)
    return None
