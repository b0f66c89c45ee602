"""Time passing, for the table and for every mouse of the Guard."""

from collections.abc import Collection, Mapping

from campaigns.door import Action
from rules.mouseguard.patrol import rewards, seasons
from rules.mouseguard.patrol.year import Year
from rules.outcomes import Outcome
from sheets.mouseguard.gm.store import YEAR, in_the_guard
from sheets.mouseguard.store import TURN


def end_session(action: Action, earned: Mapping[str, Collection[rewards.Reward]]) -> None:
    """The next one begins with the GM's turn."""
    _keep(action, rewards.end_session(YEAR.whole(action.state), _guards(action), earned))
    TURN.save(action, TURN.blank)


def turn_season(action: Action) -> None:
    _keep(action, seasons.turn_season(YEAR.whole(action.state), _guards(action)))


def _guards(action: Action) -> seasons.Mice:
    return {mouse.key: mouse.sheet for mouse in in_the_guard(action.state)}


def _keep(action: Action, outcome: Outcome[tuple[Year, seasons.Mice]]) -> None:
    (year, guards), events = outcome
    for mouse in in_the_guard(action.state):
        mouse.save(action, guards[mouse.key])
    YEAR.save(action, year, events)
