"""How much each side can take: rolled at the start, and open to correction after."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mouseguard import advancement, pools
from rules.mouseguard.conditions import hindering_disposition
from rules.mouseguard.conflicts import ending
from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.teams import MOST_DISPOSITION, RATING, Member, Side
from rules.mouseguard.efforts import Effort, Part, TraitUse
from rules.mouseguard.guard import Guard
from rules.mouseguard.pools import Roll
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import NAMES, Ability
from rules.outcomes import Event, Outcome, Refusal

ENEMY_BONUS = 3


def gear_dice(member: Member) -> tuple[Part, ...]:
    qualities = (quality for arm in member.arms for quality in arm.qualities)
    return tuple(Part(q.name, q.disposition_dice) for q in qualities if q.disposition_dice)


def equipped(member: Member, effort: Effort) -> Effort:
    """The effort with the dice that the member's gear adds to a disposition."""
    return replace(effort, extra=(*effort.extra, *gear_dice(member)))


def roller(conflict: Conflict, mice: Mapping[str, Guard], who: str) -> Member:
    """The member who is to roll. It must be in the team, and one of `mice`."""
    for member in conflict.patrol.members:
        if member.who == who and who in mice:
            return member
    raise Refusal("That mouse is not in this conflict.")


@dataclass(frozen=True)
class DispositionRolled(Event):
    """`parts` made up the pool, and `added` went on top of its successes."""

    kind = "disposition_rolled"

    who: str
    team: str
    parts: list[tuple[str, int]]
    faces: tuple[int, ...]
    doubled: bool
    successes: int
    added: list[tuple[str, int]]
    total: int


def roll_for_patrol(
    conflict: Conflict,
    mice: Mapping[str, Guard],
    who: str,
    effort: Effort,
    base: Ability,
    sixes: Sixes,
    dice: Dice,
) -> Outcome[tuple[Conflict, Guard]]:
    """Each condition counts once, however many of the team have it."""
    check_due(conflict, Side.PATROL)
    team = replace(conflict.patrol, skill=effort.tested)
    member = roller(conflict, mice, who)
    if base not in conflict.kind.bases:
        allowed = " or ".join(NAMES[each] for each in conflict.kind.bases)
        raise Refusal(f"This kind of conflict adds {allowed}.", about="base")
    if effort.uses_trait(TraitUse.HURT):
        raise Refusal("Nobody rolls against a disposition.", about="trait")
    effort = equipped(member, effort)
    guard, roll = pools.pay_and_roll(mice[who], effort, sixes, dice)
    enlisted = {each.who for each in team.members}
    conditions = {
        each for key, mouse in mice.items() if key in enlisted for each in mouse.conditions
    }
    added = [(NAMES[base], guard.rating(base))]
    added += [(each.label, -1) for each in hindering_disposition(sorted(conditions), base)]
    conflict = conflict.with_team(Side.PATROL, team)
    conflict, events = _start_at_roll(conflict, Side.PATROL, member, roll, added, sixes)
    guard, taxed = advancement.settle(guard, effort, passed=None)
    return (conflict, guard), events + taxed


def roll_for_opposition(
    conflict: Conflict, base: int, enemy: bool, sixes: Sixes, dice: Dice
) -> Outcome[Conflict]:
    """The first member rolls, and the rest help. `enemy` is one that a Circles test turned up."""
    check_due(conflict, Side.OPPOSITION)
    leader, *rest = conflict.opposition.members
    helping = (Part(each.name, 1) for each in rest)
    parts = (Part(RATING, leader.rating), *helping, *gear_dice(leader))
    faces = pools.roll(pools.size(parts), f"{leader.name}: disposition", dice)
    added = [("Base", base)] + [("Enemy", ENEMY_BONUS)] * enemy
    roll = Roll(parts, faces, sixes.successes(faces))
    return _start_at_roll(conflict, Side.OPPOSITION, leader, roll, added, sixes)


@dataclass(frozen=True)
class DispositionSet(Event):
    kind = "disposition_set"

    team: str
    now: int
    start: int


def correct(conflict: Conflict, side: Side, now: int, start: int) -> Outcome[Conflict]:
    conflict.require_begun()
    if not 1 <= start <= MOST_DISPOSITION:
        raise Refusal(f"A disposition starts between 1 and {MOST_DISPOSITION}.", about="start")
    if not 0 <= now <= start:
        raise Refusal(f"This disposition lies between 0 and {start}.", about="now")
    team = replace(conflict.team(side), disposition=now, start=start)
    after = conflict.with_team(side, team)
    corrected = DispositionSet(team=team.name, now=now, start=start)
    is_news = ending.verdict(after) != ending.verdict(conflict)
    return after, [corrected, *(ending.announce(after) if is_news else ())]


def check_due(conflict: Conflict, side: Side) -> None:
    conflict.require_begun()
    if conflict.stage is not Stage.DISPOSITION or conflict.team(side).start:
        raise Refusal("That disposition has already been rolled.")


def _start_at_roll(
    conflict: Conflict,
    side: Side,
    member: Member,
    roll: Roll,
    added: list[tuple[str, int]],
    sixes: Sixes,
) -> Outcome[Conflict]:
    qualities = (quality for arm in member.arms for quality in arm.qualities)
    added = added + [
        (q.name, q.disposition_successes) for q in qualities if q.disposition_successes
    ]
    total = min(max(roll.successes + sum(amount for _, amount in added), 1), MOST_DISPOSITION)
    team = replace(conflict.team(side), start=total, disposition=total)
    rolled = DispositionRolled(
        who=member.name,
        team=team.name,
        parts=pools.labelled(roll.parts),
        faces=roll.faces,
        doubled=sixes is Sixes.DOUBLE,
        successes=roll.successes,
        added=added,
        total=total,
    )
    return conflict.with_team(side, team), [rolled]
