"""Spending the margin of a manoeuvre."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.teams import Side
from rules.mouseguard.guard import Guard
from rules.mouseguard.trials import MOST_LOSSES
from rules.outcomes import Event, Outcome, Refusal

IMPEDE_COST = 1
POSITION_COST = 2
DISARM_COST = 3
# A Disarm that takes this stops a mouse from adding a die for gear.
GEAR = "Gear"


class Target(NamedTuple):
    """Something of one member's that a Disarm can put out of use."""

    place: int
    name: str


def targets(conflict: Conflict, side: Side, mice: Mapping[str, Guard]) -> list[Target]:
    """What the other side could disarm this one of."""
    found = []
    for place, member in conflict.team(side).present(mice).items():
        names = [arm.item_name for arm in member.arms]
        if guard := mice.get(member.who or ""):
            names += [GEAR, *(trait.name for trait in guard.traits)]
        found += [Target(place, name) for name in names if name not in member.lost]
    return found


def check_due(conflict: Conflict, side: Side) -> None:
    conflict.require_begun()
    if conflict.stage is not Stage.SPENDING or not conflict.team(side).points:
        raise Refusal(f"{conflict.team(side).name} has no manoeuvre to spend.")


@dataclass(frozen=True)
class ManoeuvreSpent(Event):
    kind = "manoeuvre_spent"

    team: str
    impede: bool
    position: bool
    disarm: bool


def spend(
    conflict: Conflict,
    side: Side,
    mice: Mapping[str, Guard],
    *,
    impede: bool = False,
    position: bool = False,
    target: Target | None = None,
) -> Outcome[Conflict]:
    """Each option can be bought once. What is left over is lost."""
    check_due(conflict, side)
    ours, theirs = conflict.team(side), conflict.team(side.other)
    cost = impede * IMPEDE_COST + position * POSITION_COST + bool(target) * DISARM_COST
    if cost > ours.points:
        raise Refusal(f"That costs {cost}, and the manoeuvre won {ours.points}.")
    if target and target not in targets(conflict, side.other, mice):
        raise Refusal("That cannot be disarmed.", about="target")
    conflict = conflict.with_team(side, replace(ours, points=0, positioned=position))
    conflict = conflict.with_team(side.other, replace(theirs, impeded=impede))
    spent = ManoeuvreSpent(team=ours.name, impede=impede, position=position, disarm=bool(target))
    if target is None:
        return conflict, [spent]
    conflict, disarmed = disarm(conflict, side.other, target)
    return conflict, [spent, *disarmed]


@dataclass(frozen=True)
class Disarmed(Event):
    kind = "disarmed"

    who: str
    what: str


def disarm(conflict: Conflict, side: Side, target: Target) -> Outcome[Conflict]:
    team = conflict.team(side)
    member = team.members[target.place]
    dropped = {arm.key for arm in member.arms if arm.item_name == target.name}
    member = replace(
        member,
        weapon="" if member.weapon in dropped else member.weapon,
        armour="" if member.armour in dropped else member.armour,
        lost=(*member.lost, target.name)[-MOST_LOSSES:],
    )
    disarmed = Disarmed(who=member.name, what=target.name)
    return conflict.with_team(side, team.with_member(target.place, member)), [disarmed]
