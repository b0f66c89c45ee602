"""The live parts of the journal."""

from collections.abc import Iterable
from typing import Any

from django.db.models.functions import Left

from campaigns import registry
from campaigns.journal import markdown, sessions
from campaigns.journal.models import GameSession, Page
from campaigns.live.cache import Shown
from campaigns.live.regions import Audience, Region, audience_of
from campaigns.models import Seat
from campaigns.state import CampaignState

OPENING_LENGTH = 200


class Contents(Region):
    name = "journal"
    template = "campaigns/journal/regions/contents.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        pages = Page.objects.known(state.campaign, to_gm=audience is Audience.GM).kept()
        listed = pages.values("slug", "title", "secret", start=Left("text", OPENING_LENGTH))
        return {"listed": [(page, markdown.plain(page["start"])) for page in listed]}


class OpenPage(Region):
    """A browser that loses sight of its page reloads, and is then sent to the contents."""

    name = "page"
    subjects = None
    template = "campaigns/journal/regions/page.html"

    def audience(self, state: CampaignState, seat: Seat, subject: str) -> Audience | None:
        pages = Page.objects.known(state.campaign, to_gm=seat.is_gm).kept()
        page = pages.only("author").filter(slug=subject).first()
        return audience_of(seat, owns=page.may_be_deleted_by(seat)) if page else None

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        pages = Page.objects.known(state.campaign, to_gm=audience is Audience.GM)
        page = pages.select_related("author").get(slug=subject)
        may_delete = audience.controls
        return {"page": page, "html": markdown.render(page.text), "may_delete": may_delete}


class Session(Region):
    name = "session"
    template = "campaigns/journal/regions/session.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        asks_first = registry.session_ending(state.campaign.game) is not None
        return {"session": state.once(sessions.latest), "asks_first": asks_first}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [GameSession, Page]
