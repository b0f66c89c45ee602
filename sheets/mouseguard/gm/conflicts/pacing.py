"""An action lands by itself once it is rolled, unless its mouse could still change the dice."""

from collections.abc import Iterable

from campaigns.door import Action
from campaigns.state import CampaignState
from rules.mouseguard.chances import ChanceTaken, Offer
from rules.mouseguard.conflicts import resolving, rolling
from rules.mouseguard.conflicts.conflict import Conflict
from rules.mouseguard.conflicts.teams import Side
from rules.outcomes import Event
from sheets.mouseguard.gm.store import CONFLICT, Mouse, tester
from sheets.mouseguard.store import SHEETS


def acting_mouse(
    state: CampaignState, conflict: Conflict, side: Side = Side.PATROL
) -> Mouse | None:
    """None if the latest action falls to someone with no sheet, or whose sheet has gone."""
    team = conflict.team(side)
    return SHEETS.find(state, team.actor.who) if team.plays and team.actor.who else None


def second_chances(state: CampaignState, conflict: Conflict) -> list[Offer]:
    mouse = acting_mouse(state, conflict)
    return rolling.offers(conflict, mouse.sheet) if mouse else []


def land(action: Action, conflict: Conflict) -> None:
    CONFLICT.save(action, *resolving.resolve(conflict))
    close_second_chances(action, conflict)


def close_second_chances(action: Action, conflict: Conflict) -> None:
    if mouse := acting_mouse(action.state, conflict):
        mouse.save(action, rolling.past_mending(conflict, mouse.sheet))


def keep_rolled(action: Action, conflict: Conflict, events: Iterable[Event] = ()) -> None:
    action.log(*events)
    if resolving.is_rolled(conflict) and not second_chances(action.state, conflict):
        land(action, conflict)
    else:
        CONFLICT.save(action, conflict)


def follow_second_chance(action: Action, taken: ChanceTaken) -> None:
    conflict, mouse = CONFLICT.whole(action.state), tester(action, taken)
    if mouse is acting_mouse(action.state, conflict):
        keep_rolled(action, rolling.follow_second_chance(conflict, mouse.sheet, taken.source))
