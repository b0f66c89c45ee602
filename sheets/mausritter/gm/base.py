"""The base views and checks that the GM's features share."""

from typing import Any, ClassVar

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views import View

from campaigns.access import require_gm, seat_at
from campaigns.live.regions import Audience, Region
from campaigns.models import Seat
from campaigns.pages import table_page
from campaigns.state import CampaignState
from rules.outcomes import Refusal
from sheets.mausritter.base import PartyAction


def at_a_table(seat: Seat) -> bool:
    """Whether the seat is in a Mausritter campaign, and not with a mouse that has no table."""
    return seat.campaign.game == "mausritter" and not seat.campaign.solo


def behind_the_screen(seat: Seat) -> bool:
    return seat.is_gm and at_a_table(seat)


def check_below_limit(others: QuerySet[Any], most: int) -> None:
    """Refuses to bring something back from Recently deleted if there is no room for it."""
    if others.count() >= most:
        message = _("There are already %(most)s of those, which is the limit. Delete one first.")
        raise Refusal(message % {"most": most})


class WorldAction(PartyAction):
    """Only for the GM, unless a subclass says otherwise, and only at a table."""

    gm_only = True

    def check(self) -> None:
        if not at_a_table(self.seat):
            raise Http404
        super().check()


class WorldPage(View):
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
