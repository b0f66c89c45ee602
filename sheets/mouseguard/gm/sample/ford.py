"""The second session: a snake at the ford, with one action played and two still sealed."""

from campaigns.door import Action
from rules.dice import TypedDice
from rules.mouseguard.conflicts import disposition, muster, rolling, scripts
from rules.mouseguard.conflicts.kinds import Kind
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.teams import Side, Step, Team
from rules.mouseguard.settings import Sixes
from rules.mouseguard.skills import Ability
from sheets.mouseguard.gm.conflicts import pacing
from sheets.mouseguard.gm.store import CONFLICT, on_patrol
from sheets.mouseguard.store import SHEETS

SNAKE = Team("Grass snake", "Drive them off, and eat the slowest", muster.foes("Grass snake", 7))
SCRIPTS = {
    Side.PATROL: (Step(Move.ATTACK, 1), Step(Move.MANOEUVRE, 2), Step(Move.DEFEND, 0)),
    Side.OPPOSITION: (Step(Move.ATTACK), Step(Move.DEFEND), Step(Move.FEINT)),
}


def meet_the_snake(action: Action) -> None:
    goal, mice = "Cross the ford with the post dry", on_patrol(action.state)
    CONFLICT.save(action, *muster.begin(CONFLICT.blank, Kind.ANIMAL, mice, goal, SNAKE))


def take_its_measure(action: Action) -> None:
    conflict, dice = CONFLICT.whole(action.state), TypedDice([6, 5, 4, 3, 2, 2, 1])
    CONFLICT.save(action, *disposition.roll_for_opposition(conflict, 7, False, Sixes.DOUBLE, dice))


def stand_together(action: Action) -> None:
    conflict, mice = CONFLICT.whole(action.state), on_patrol(action.state)
    _, fighter, _ = SHEETS.party(action.state)
    effort = rolling.usual_effort(conflict, fighter.key, on_patrol(action.state))
    dice = TypedDice([6, 6, 5, 4, 4, 3, 2, 1])
    (conflict, _), events = disposition.roll_for_patrol(
        conflict, mice, fighter.key, effort, Ability.HEALTH, Sixes.DOUBLE, dice
    )
    CONFLICT.save(action, conflict, events)


def script(action: Action) -> None:
    side = Side.OPPOSITION if action.seat.is_gm else Side.PATROL
    CONFLICT.save(action, *scripts.write(CONFLICT.whole(action.state), side, SCRIPTS[side]))


def strike(action: Action) -> None:
    conflict, revealed = scripts.reveal(CONFLICT.whole(action.state), on_patrol(action.state))
    dice = TypedDice([5, 4, 4, 3, 2, 1, 1])
    conflict, rolled = rolling.roll_plainly(conflict, Side.OPPOSITION, Sixes.DOUBLE, dice)
    CONFLICT.save(action, conflict, revealed + rolled)


def strike_back(action: Action) -> None:
    conflict = CONFLICT.whole(action.state)
    _, fighter, _ = SHEETS.party(action.state)
    effort = rolling.usual_effort(conflict, fighter.key, on_patrol(action.state))
    dice = TypedDice([6, 5, 4, 3, 3, 2, 1])
    (conflict, guard), events = rolling.roll_for_mouse(
        conflict, fighter.sheet, effort, Sixes.DOUBLE, dice, dice
    )
    fighter.save(action, guard, events)
    pacing.land(action, conflict)
