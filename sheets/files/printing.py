"""Printing a sheet or the party, from a game's `pages/print_*.html`.

A printed page has the same context as the region on the screen, so it keeps the same secrets.
"""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path
from django.views.decorators.http import require_safe

from campaigns import registry
from campaigns.access import require_gm, seat_at_table
from campaigns.models import Seat
from campaigns.registry import Feature
from campaigns.state import CampaignState, snapshot
from sheets.access import seat_with


@require_safe
def sheet(request: HttpRequest, slug: str, layout: str = "sheet", game: str = "") -> HttpResponse:
    """A `game` with more to print for a character routes another `layout` here."""
    seat = seat_with(request, slug)
    character = get_object_or_404(seat.campaign.characters, slug=slug)
    if character.gone or game not in ("", seat.campaign.game):
        raise Http404
    return _paper(request, seat, layout, "sheet", slug)


@require_safe
def party(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_at_table(request, slug)
    require_gm(seat)
    return _paper(request, seat, "party", "party")


@snapshot()
def _paper(
    request: HttpRequest, seat: Seat, layout: str, region_name: str, subject: str = ""
) -> HttpResponse:
    campaign, state = seat.campaign, CampaignState(seat.campaign)
    region = registry.region(campaign.game, region_name)
    audience = region.audience(state, seat, subject) if region else None
    if region is None or audience is None:
        raise Http404
    context = {"campaign": campaign} | region.context(state, audience, subject)
    return render(request, f"{campaign.game}/pages/print_{layout}.html", context)


FEATURE = Feature(
    urls=[
        path("sheets/<slug:slug>/print/", sheet, name="print-sheet"),
        path("c/<slug:slug>/print/", party, name="print-party"),
    ]
)
