"""What the parts of the GM's screen have in common."""

from typing import ClassVar

from django.http import Http404, HttpRequest, HttpResponse
from django.views import View

from campaigns.access import require_gm, seat_at
from campaigns.live.regions import Audience, Region
from campaigns.models import Seat
from campaigns.state import CampaignState
from campaigns.views.pages import table_page
from sheets.mausritter.base import PartyAction


def at_a_table(seat: Seat) -> bool:
    return seat.campaign.game == "mausritter" and not seat.campaign.solo


def behind_the_screen(seat: Seat) -> bool:
    return seat.is_gm and at_a_table(seat)


class WorldAction(PartyAction):
    """The GM's, unless it says otherwise. A mouse with no table has no world."""

    gm_only = True

    def check(self) -> None:
        if not at_a_table(self.seat):
            raise Http404
        super().check()


class WorldPage(View):
    """A page under one of the tabs. What is live on it is in its regions."""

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
    def audience(self, state: CampaignState, seat: Seat, subject: str) -> Audience | None:
        return Audience.GM if seat.is_gm else None
