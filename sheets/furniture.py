"""The tabs, live regions and wording that characters bring to any table."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.live.regions import Audience, Region
from campaigns.models import Seat
from campaigns.registry import Feature, Tab, Words
from campaigns.state import CampaignState
from sheets.access import LISTED
from sheets.listing import summarised
from sheets.urls import urlpatterns


class Roster(Region):
    name = "roster"
    template = "sheets/regions/roster.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        characters = state.campaign.characters.filter(LISTED).select_related("owner")
        return {"listed": summarised(characters.order_by("pk"))}


def own_tab(words: Words, icon: str) -> Tab:
    """For a game to list: it leads to one's own character."""
    return Tab("my-character", words.one, icon, 10, _plays)


def _plays(seat: Seat) -> bool:
    return not seat.is_gm or (
        not seat.campaign.solo and seat.characters.filter(deleted_at=None).exists()
    )


def _characters_of(state: CampaignState, seat: Seat) -> list[str]:
    return [character.thing for character in seat.characters.only("owner")]


FEATURE = Feature(
    urls=urlpatterns,
    tabs=[Tab("party", _("Party"), "users", 20, lambda seat: not seat.campaign.solo)],
    regions=[Roster()],
    wording=["sheets/events.html"],
    played_by=_characters_of,
)
