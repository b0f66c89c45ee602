"""The first session: a wet road, a rest, and the rewards."""

from campaigns.door import Action
from rules.dice import TypedDice
from rules.mouseguard import testing
from rules.mouseguard.conditions import Condition
from rules.mouseguard.efforts import Effort, TraitUse
from rules.mouseguard.patrol import seasons
from rules.mouseguard.patrol.rewards import Reward
from rules.mouseguard.settings import Sixes
from sheets.mouseguard.gm.patrol import passing
from sheets.mouseguard.gm.store import YEAR, on_patrol
from sheets.mouseguard.store import SHEETS


def bring_weather(action: Action, key: str) -> None:
    YEAR.save(action, *seasons.choose_weather(YEAR.whole(action.state), key))


def find_the_way(action: Action) -> None:
    leader, _, tenderpaw = SHEETS.party(action.state)
    effort = Effort("pathfinder", helpers=(tenderpaw.name,), wise="Trail-wise")
    dice = TypedDice([6, 5, 4, 4, 3, 2, 1])
    leader.save(action, *testing.attempt(leader.sheet, effort, 4, Sixes.DOUBLE, dice))


def scout_the_ford(action: Action) -> None:
    *_, tenderpaw = SHEETS.party(action.state)
    effort = Effort("scout", trait="Curious", trait_use=TraitUse.IMPEDE)
    guard, events = testing.attempt(tenderpaw.sheet, effort, 3, Sixes.DOUBLE, TypedDice([5, 2, 1]))
    guard = guard.with_condition(Condition.TIRED)
    tenderpaw.save(action, guard, [*events, testing.condition_changed(guard, Condition.TIRED)])


def reward(action: Action) -> None:
    leader, fighter, tenderpaw = on_patrol(action.state)
    earned = {
        leader: [Reward.TOWARDS_GOAL, Reward.WORKHORSE],
        fighter: [Reward.INSTINCT],
        tenderpaw: [Reward.BELIEF, Reward.EMBODIMENT],
    }
    passing.end_session(action, earned)
