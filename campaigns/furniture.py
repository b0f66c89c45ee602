"""The tab, live regions and wording that every campaign has."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Count
from django.utils.translation import gettext_lazy as _

from campaigns.events import word
from campaigns.live.cache import Shown
from campaigns.live.regions import Audience, Region
from campaigns.models import Campaign, Knock, Seat
from campaigns.registry import Feature, Tab, default_game, games, place
from campaigns.seats import empty_seats
from campaigns.state import CampaignState
from campaigns.urls import urlpatterns


class Title(Region):
    name = "title"
    template = "campaigns/regions/title.html"

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [Campaign]


class Banners(Region):
    name = "banners"
    template = "campaigns/regions/banners.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        knocks = Knock.objects.filter(seat__campaign=state.campaign).select_related("seat")
        return {"knocks": knocks.order_by("pk") if audience is Audience.GM else []}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [Campaign, Knock, Seat]


class Company(Region):
    name = "company"
    template = "campaigns/regions/company.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"seats": state.seats}

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [Seat]


class Seats(Region):
    name = "seats"
    template = "campaigns/regions/seats.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        seats = state.campaign.seats.filter(removed_at=None).order_by("pk")
        return {"seats": seats.annotate(link_count=Count("links"))}


class EmptySeats(Region):
    name = "emptyseats"
    template = "campaigns/regions/empty_seats.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"seats": empty_seats(state.campaign) if audience is Audience.GM else []}


FEATURE = Feature(
    urls=urlpatterns,
    tabs=[Tab("table", _("Campaign"), "armchair", 90, lambda seat: not seat.campaign.solo)],
    regions=[Title(), Banners(), Company(), Seats(), EmptySeats()],
    wording=["campaigns/events.html"],
    template_helpers={"word": word, "place": place, "games": games, "default_game": default_game},
)
