"""The base views and checks that the GM's features share."""

from typing import ClassVar

from django.http import Http404, HttpRequest, HttpResponse
from django.views import View

from campaigns.access import require_gm, seat_at
from campaigns.live.regions import Audience, Region
from campaigns.models import Seat
from campaigns.pages import table_page
from campaigns.state import CampaignState
from sheets.mausritter.base import PartyAction


def at_a_table(seat: Seat) -> bool:
    """Whether the seat is in a Mausritter campaign, and not with a mouse that has no table."""
    return seat.campaign.game == "mausritter" and not seat.campaign.solo


def is_gm_at_a_table(seat: Seat) -> bool:
    return seat.is_gm and at_a_table(seat)


class GmAction(PartyAction):
    """Only for the GM, unless a subclass says otherwise, and only at a table."""

    gm_only = True

    def check(self) -> None:
        if not at_a_table(self.seat):
            raise Http404
        super().check()


class TabPage(View):
    """A page under one of the tabs. Its regions hold whatever changes during play."""

    template: ClassVar[str]
    tab: ClassVar[str]
    gm_only: ClassVar[bool] = False

    def context(self, seat: Seat) -> dict[str, object]:
        return {}

    def get(self, request: HttpRequest, slug: str, **kwargs: object) -> HttpResponse:
        seat = seat_at(request, slug)
        if not at_a_table(seat):
            raise Http404
        if self.gm_only:
            require_gm(seat)
        return table_page(
            request, seat, self.template, tab=self.tab, status=200, **self.context(seat)
        )


class SecretRegion(Region):
    """Only the GM may see it."""

    def audience(self, state: CampaignState, seat: Seat, subject: str) -> Audience | None:
        return Audience.GM if seat.is_gm else None
