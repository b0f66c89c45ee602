"""Drawing a page at the table: its tabs, its log and its live regions."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns import log, registry
from campaigns.addresses import Address, shareable
from campaigns.live.memory import showing
from campaigns.live.updates import draw
from campaigns.models import Campaign, Seat


def table_page(
    request: HttpRequest, seat: Seat, template: str, *, tab: str, status: int = 200, **context: Any
) -> HttpResponse:
    with showing(seat.campaign_id) as state:
        seat = state.seat(seat.pk)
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
