"""Rolling for the revealed action. A mouse's roll is a test like any other, and is marked."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mouseguard import chances, pools, testing
from rules.mouseguard.conflicts import odds
from rules.mouseguard.conflicts.conflict import Conflict, Stage
from rules.mouseguard.conflicts.manoeuvres import GEAR
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.teams import RATING, Member, Side
from rules.mouseguard.efforts import Effort, Part, TraitUse
from rules.mouseguard.guard import Guard
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import NAMES
from rules.mouseguard.trials import MOST_FACES, Chance, Occasion, Trial
from rules.outcomes import Event, Outcome, Refusal


def check_due(conflict: Conflict, side: Side) -> None:
    conflict.require(Stage.DICE)
    if not odds.is_due(conflict, side):
        raise Refusal(f"{conflict.team(side).actor.name} has nothing to roll just now.")


def pool_without_sheet(
    conflict: Conflict, side: Side, *extra: Part, mice: Collection[str] = ()
) -> tuple[Part, ...]:
    """The actor's rating, a die from each of its teammates, and what its weapons add."""
    team = conflict.team(side)
    others = (each for place, each in team.present(mice).items() if place != team.play.actor)
    helping = (Part(each.name, 1) for each in others)
    own = Part(RATING, team.actor.rating)
    return (own, *helping, *odds.added_dice(conflict, side), *extra)


@dataclass(frozen=True)
class ActionRolled(Event):
    kind = "action_rolled"

    who: str
    move: Move
    what: str
    parts: list[tuple[str, int]]
    faces: tuple[int, ...]
    doubled: bool
    successes: int


def roll_without_sheet(
    conflict: Conflict,
    side: Side,
    sixes: Sixes,
    dice: Dice,
    *extra: Part,
    mice: Collection[str] = (),
) -> Outcome[Conflict]:
    check_due(conflict, side)
    parts = pool_without_sheet(conflict, side, *extra, mice=mice)
    return _add_dice(conflict, side, parts, sixes, dice)


def mates(conflict: Conflict, who: str, mice: Mapping[str, Guard]) -> dict[str, str]:
    """The names, by key, of the mouse's teammates who are among `mice` and so can help."""
    team = [member.who for member in conflict.patrol.members if member.who]
    return {key: mice[key].name for key in team if key in mice and key != who}


def usual_effort(conflict: Conflict, who: str, mice: Mapping[str, Guard]) -> Effort:
    """The skill that the patrol last rolled, with the rest of the team helping."""
    return Effort(conflict.patrol.skill, helpers=tuple(mates(conflict, who, mice).values()))


def armed(conflict: Conflict, effort: Effort) -> Effort:
    """With the dice that the acting mouse's weapons and the last manoeuvre give or take."""
    return replace(effort, extra=(*effort.extra, *odds.added_dice(conflict, Side.PATROL)))


def roll_for_mouse(
    conflict: Conflict, guard: Guard, effort: Effort, sixes: Sixes, dice: Dice, their_dice: Dice
) -> Outcome[tuple[Conflict, Guard]]:
    """A versus test needs the other side's result, so that is rolled too if it has not been."""
    check_due(conflict, Side.PATROL)
    check_not_lost(conflict.patrol.actor, effort.trait, GEAR if effort.gear else "")
    matchup, effort = odds.matchup(conflict, Side.PATROL), armed(conflict, effort)
    hurt = (Part(effort.trait, pools.HURT_DICE),) if effort.uses_trait(TraitUse.HURT) else ()
    if hurt and not matchup.versus:
        raise Refusal("Only a versus test has an opponent to give dice to.", about="trait_use")
    guard, roll = pools.pay_and_roll(guard, effort, sixes, dice)
    events: list[Event] = []
    if matchup.versus and odds.is_due(conflict, Side.OPPOSITION):
        conflict, events = roll_without_sheet(conflict, Side.OPPOSITION, sixes, their_dice, *hurt)
    elif hurt:
        conflict, events = _add_dice(conflict, Side.OPPOSITION, hurt, sixes, their_dice)
    # With no obstacle, it takes one success for anything to come of it.
    obstacle = conflict.opposition.play.successes if matchup.versus else matchup.obstacle or 1
    trial = Trial(effort, sixes, roll.faces, obstacle or 0, matchup.versus)
    trial = replace(trial, occasion=Occasion.CONFLICT, lost=conflict.patrol.actor.lost)
    guard, marked = testing.conclude(guard, trial)
    conflict = conflict.with_team(Side.PATROL, replace(conflict.patrol, skill=effort.tested))
    conflict, rolled = _scored(conflict, Side.PATROL, roll, sixes, NAMES[effort.tested])
    return (conflict, guard), [*events, *rolled, *marked]


def is_open(conflict: Conflict, guard: Guard) -> bool:
    """Whether the acting mouse's latest test is its roll for the revealed action."""
    if conflict.stage is not Stage.DICE or guard.latest is None:
        return False
    has_rolled = conflict.patrol.play.successes is not None
    return has_rolled and guard.latest.trial.occasion is Occasion.CONFLICT


def offers(conflict: Conflict, guard: Guard) -> list[chances.Offer]:
    return chances.offers(guard) if is_open(conflict, guard) else []


def without_second_chance(conflict: Conflict, guard: Guard) -> Guard:
    """For when the action lands, after which a second chance would cost and change nothing."""
    return replace(guard, latest=None) if is_open(conflict, guard) else guard


def follow_second_chance(conflict: Conflict, guard: Guard, source: str) -> Conflict:
    """Put the mouse's new dice on its action, if the second chance was at that roll."""
    if not (guard.latest and is_open(conflict, guard)):
        return conflict
    team, trial = conflict.patrol, guard.latest.trial
    check_not_lost(team.actor, source)
    yielded = Chance.YIELD in trial.taken
    play = replace(team.play, faces=trial.faces, successes=trial.successes, yielded=yielded)
    return conflict.with_team(Side.PATROL, team.with_play(play))


def check_not_lost(member: Member, *names: str) -> None:
    for name in names:
        if name and name in member.lost:
            raise Refusal(f"{member.name} has lost the use of {name} until the conflict ends.")


def _add_dice(
    conflict: Conflict, side: Side, parts: tuple[Part, ...], sixes: Sixes, dice: Dice
) -> Outcome[Conflict]:
    team = conflict.team(side)
    rolled = pools.roll(pools.size(parts), f"{team.actor.name}: {team.play.move.label}", dice)
    faces = (team.play.faces + rolled)[:MOST_FACES]
    return _scored(conflict, side, pools.Roll(parts, faces, sixes.successes(faces)), sixes)


def _scored(
    conflict: Conflict, side: Side, roll: pools.Roll, sixes: Sixes, what: str = ""
) -> Outcome[Conflict]:
    team = conflict.team(side)
    play = replace(team.play, faces=roll.faces, successes=roll.successes)
    rolled = ActionRolled(
        who=team.actor.name,
        move=play.move,
        what=what,
        parts=pools.labelled(roll.parts),
        faces=roll.faces,
        doubled=sixes is Sixes.DOUBLE,
        successes=roll.successes,
    )
    return conflict.with_team(side, team.with_play(play)), [rolled]
