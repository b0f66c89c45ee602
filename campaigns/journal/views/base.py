"""What the journal's views share."""

from django.http import HttpRequest

from campaigns.access import seat_or_404
from campaigns.journal.models import Page, PageQuerySet
from campaigns.models import Seat
from campaigns.views.action import ActionView


def seat_at_table(request: HttpRequest, slug: str) -> Seat:
    """A solo campaign has no journal."""
    return seat_or_404(request, campaign__slug=slug, campaign__solo=False)


def pages_of(seat: Seat) -> PageQuerySet:
    return Page.objects.known(seat.campaign, to_gm=seat.is_gm)


class JournalAction(ActionView):
    def find_seat(self) -> Seat:
        return seat_at_table(self.request, self.kwargs["slug"])
