"""What a test on a sheet does to the table."""

from campaigns.door import Action
from rules.mouseguard.chances import ChanceTaken
from rules.mouseguard.patrol import seasons, turns
from rules.mouseguard.testing import TestRolled
from sheets.mouseguard.gm.store import YEAR, tester
from sheets.mouseguard.store import TURN


def pay_for_test(action: Action, rolled: TestRolled) -> None:
    mouse, turn = tester(action, rolled), TURN.whole(action.state)
    (turn, guard), events = turns.pay_for_test(turn, mouse.key, mouse.sheet)
    mouse.save(action, guard)
    TURN.save(action, turn, events)


def follow_second_chance(action: Action, taken: ChanceTaken) -> None:
    mouse, year = tester(action, taken), YEAR.whole(action.state)
    YEAR.save(action, *seasons.follow_second_chance(year, mouse.key, mouse.sheet))
