"""Drive comes back with each session."""

from campaigns.door import Action
from rules.hm.drives import refresh
from rules.outcomes import Event
from sheets.hm.gm.store import WINTER, Winter
from sheets.hm.store import SHEETS
from sheets.models import Status


def refresh_party(action: Action) -> None:
    for member in SHEETS.party(action.state, Status.ACTIVE, Status.HOME):
        member.save(action, *refresh(member.sheet))


def on_session_started(action: Action, started: Event) -> None:
    refresh_party(action)
    WINTER.save(action, Winter())
