"""Time passing, for the table and for every mouse on patrol."""

from collections.abc import Collection, Mapping

from campaigns.door import Action
from rules.mouseguard.patrol import rewards, seasons
from rules.mouseguard.patrol.year import Year
from rules.outcomes import Outcome
from sheets.mouseguard.store import SHEETS
from world.mouseguard.store import TURN, YEAR, on_patrol


def end_session(action: Action, earned: Mapping[str, Collection[rewards.Reward]]) -> None:
    """The next one begins with the GM's turn."""
    _keep(action, rewards.end_session(YEAR.whole(action.scene), on_patrol(action.scene), earned))
    TURN.keep(action, TURN.blank)


def turn_season(action: Action) -> None:
    _keep(action, seasons.turn_season(YEAR.whole(action.scene), on_patrol(action.scene)))


def _keep(action: Action, outcome: Outcome[tuple[Year, seasons.Mice]]) -> None:
    (year, guards), events = outcome
    for mouse in SHEETS.party(action.scene):
        mouse.keep(action, guards[mouse.key])
    YEAR.keep(action, year, events)
