"""What the journal brings to any table."""

from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.journal.regions import Contents, OpenPage, Session
from campaigns.registry import Furniture, Tab
from campaigns.revelations import take_back_name
from rules.outcomes import Event

_NAMING = ("page_added", "page_named", "page_renamed", "page_deleted", "page_restored")


def _hide_title(action: Action, hidden: Event) -> None:
    take_back_name(action, _NAMING, hidden.facts["title"])


FURNITURE = Furniture(
    tabs=[Tab("journal", _("Journal"), "book-open", 50, lambda seat: not seat.campaign.solo)],
    regions=[Contents(), OpenPage(), Session()],
    wording=["campaigns/journal/events.html"],
    reactions={"page_hidden": _hide_title},
    revelations={"page_named"},
    places={"below-party": "campaigns/journal/parts/below_party.html"},
)
