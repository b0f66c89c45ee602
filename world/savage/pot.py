"""The GM's bennies, and everybody's fresh ones."""

from campaigns.door import Action
from rules.outcomes import Event
from rules.savage import bennies
from sheets.documents.table import OnTheTable
from sheets.savage.documents import MICE

THE_POT = OnTheTable("pot", bennies.POT, bennies.Pot())


def refresh(action: Action) -> None:
    party = MICE.party(action.scene)
    for member in party:
        member.keep(action, *bennies.refresh(member.sheet))
    THE_POT.keep(action, *bennies.refresh_pot(THE_POT.whole(action.scene), len(party)))


def refresh_for_a_session(action: Action, started: Event) -> None:
    refresh(action)
