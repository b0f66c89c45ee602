"""What the journal brings to any table."""

from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.journal.pages import (
    PageAdded,
    PageDeleted,
    PageHidden,
    PageNamed,
    PageRenamed,
    PageRestored,
)
from campaigns.journal.regions import Contents, OpenPage, Session
from campaigns.journal.urls import urlpatterns
from campaigns.registry import Feature, Tab
from campaigns.revelations import take_back_name

_NAMING = (PageAdded, PageNamed, PageRenamed, PageDeleted, PageRestored)


def _hide_title(action: Action, hidden: PageHidden) -> None:
    take_back_name(action, _NAMING, hidden.title)


FEATURE = Feature(
    urls=[path("c/<slug:slug>/", include(urlpatterns))],
    tabs=[Tab("journal", _("Journal"), "book-open", 50, lambda seat: not seat.campaign.solo)],
    regions=[Contents(), OpenPage(), Session()],
    wording=["campaigns/journal/events.html"],
    reactions={PageHidden: _hide_title},
    places={"below-party": "campaigns/journal/parts/below_party.html"},
)
