"""The GM's bennies, and everybody's fresh ones."""

from campaigns.door import Action
from rules.outcomes import Event
from rules.savage import bennies
from sheets.documents.table import OnTheTable
from sheets.models import Status
from sheets.savage.documents import MICE

THE_POT = OnTheTable("pot", bennies.POT, bennies.Pot())


def refresh(action: Action) -> None:
    """A mouse at home has its own too, since it may join in later. The GM has none for it."""
    for member in MICE.party(action.state, Status.ACTIVE, Status.HOME):
        member.save(action, *bennies.refresh(member.sheet))
    party = MICE.party(action.state)
    THE_POT.save(action, *bennies.refresh_pot(THE_POT.whole(action.state), len(party)))


def refresh_for_a_session(action: Action, started: Event) -> None:
    refresh(action)
