"""What the journal brings to any table."""

from django.utils.translation import gettext_lazy as _

from campaigns.journal.regions import Contents, OpenPage, Session
from campaigns.registry import Furniture, Tab

FURNITURE = Furniture(
    tabs=[Tab("journal", _("Journal"), "book-open", 50, lambda seat: not seat.campaign.solo)],
    regions=[Contents(), OpenPage(), Session()],
    wording=["campaigns/journal/events.html"],
    places={"below-party": "campaigns/journal/parts/below_party.html"},
)
