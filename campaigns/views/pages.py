"""Drawing a page at the table: its tabs, its log and its live regions."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns import log, registry
from campaigns.addresses import Address, shareable
from campaigns.live.updates import draw
from campaigns.models import Campaign, Seat
from campaigns.state import CampaignState, current_state


def table_page(
    request: HttpRequest, seat: Seat, template: str, *, tab: str, status: int = 200, **context: Any
) -> HttpResponse:
    with current_state(seat.campaign_id) as state:
        return draw_page(request, state, state.seat(seat.pk), template, tab, context, status)


def draw_page(
    request: HttpRequest,
    state: CampaignState,
    seat: Seat,
    template: str,
    tab: str,
    context: dict[str, Any],
    status: int = 200,
) -> HttpResponse:
    """For a view that runs in a `snapshot`, and has loaded some of the state itself."""
    table = {
        "campaign": state.campaign,
        "seat": seat,
        "tabs": registry.tabs(seat),
        "current_tab": tab,
        "log": log.page(state, seat),
        "region": partial(draw, state, seat),
    }
    return render(request, template, table | context, status=status)


def invite_address(request: HttpRequest, campaign: Campaign) -> Address:
    return shareable(request, reverse("join", args=[campaign.invite_token]))
