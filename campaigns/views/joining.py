"""The pages behind links. Opening one changes nothing, since chat apps open them for previews."""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from campaigns import joining, links
from campaigns.access import browser_of, find_seat
from campaigns.forms import KnockForm, SeatNameForm
from campaigns.limits import rates
from campaigns.models import Campaign, Knock, Role, Seat
from campaigns.seats import empty_seats
from campaigns.views.attempts import Attempt
from campaigns.views.replies import REFUSED, error_reply, go_to, is_htmx
from rules.outcomes import Refusal

T = TypeVar("T")

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@page_with_form
@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign, browser = _try_link(_invited_to, token), browser_of(request)
    if campaign is None:
        return _dead_link(request)
    if seated := find_seat(browser, campaign=campaign):
        # A second press of Join ends where the first did.
        return redirect(campaign if request.method == "POST" else _way_back(seated))
    form = SeatNameForm(request.POST if request.method == "POST" else None)
    with Attempt(form, "name") as attempt:
        if form.is_valid():
            joining.join(campaign, browser=browser, name=form.cleaned_data["name"])
            return redirect(campaign)
    waiting = empty_seats(campaign).filter(role=Role.PLAYER)
    return attempt.page(
        request, "campaigns/pages/join.html", campaign=campaign, empty_seats=waiting
    )


@page_with_form
@never_cache
def knock(request: HttpRequest, token: str) -> HttpResponse:
    """Ask the GM for a seat back. The page then asks here again until it has an answer."""
    campaign, browser = _try_link(_invited_to, token), browser_of(request)
    if campaign is None:
        return _dead_link(request)
    if seated := find_seat(browser, campaign=campaign):
        return go_to(request, _way_back(seated))
    form = KnockForm(request.POST if request.method == "POST" else None, campaign=campaign)
    with Attempt(form, "seat") as attempt:
        if form.is_valid():
            joining.knock(campaign, form.cleaned_data["seat"], browser=browser)
            return redirect(request.path)
    return _at_the_door(request, attempt, campaign, invited_to=campaign)


def knock_by_name(request: HttpRequest, campaign: Campaign | None) -> HttpResponse:
    """For one who has only a page's address, and so is told nothing about the table."""
    browser = browser_of(request)
    if campaign and (seated := find_seat(browser, campaign=campaign)):
        return go_to(request, _way_back(seated))
    form = SeatNameForm(request.POST if request.method == "POST" else None)
    with Attempt(form, "name") as attempt:
        if form.is_valid():
            joining.knock_by_name(campaign, form.cleaned_data["name"], browser=browser)
            return redirect(request.path)
    return _at_the_door(request, attempt, campaign, invited_to=None)


@page_with_form
@never_cache
def private_link(request: HttpRequest, token: str) -> HttpResponse:
    link, browser = _try_link(links.find_link, token), browser_of(request)
    if link is None:
        return _dead_link(request)
    campaign = link.seat.campaign
    if request.method == "POST":
        try:
            links.follow_link(link, browser=browser)
        except Refusal as refusal:
            return error_reply(request, REFUSED, _("No room"), str(refusal))
        seated = find_seat(browser, campaign=campaign)
        # A GM brings a deleted campaign back from the home page.
        return redirect(_way_back(seated) if seated else "home")
    seated = find_seat(browser, campaign=campaign)
    if seated == link.seat:
        return redirect(_way_back(link.seat))
    offer = {"campaign": campaign, "offered": link.seat, "seated": seated}
    return render(request, "campaigns/pages/private_link.html", offer)


def _at_the_door(
    request: HttpRequest, attempt: Attempt, table: Campaign | None, *, invited_to: Campaign | None
) -> HttpResponse:
    waiting = Knock.objects.filter(seat__campaign=table, browser=browser_of(request)).first()
    if is_htmx(request):
        return HttpResponse(status=204) if waiting else go_to(request, request.path + "?refused")
    return attempt.page(request, "campaigns/pages/knock.html", campaign=invited_to, waiting=waiting)


def _way_back(seat: Seat) -> str:
    """A GM comes back for the party, and a player for their own character."""
    return reverse("party" if seat.is_gm else "my-character", args=[seat.campaign.slug])


def _try_link(find: Callable[[str], T | None], token: str) -> T | None:
    """Paid for beforehand, so that whoever has tried too many learns nothing from one more."""
    rates.DEAD_LINKS.spend()
    if found := find(token):
        rates.DEAD_LINKS.refund()
    return found


def _invited_to(token: str) -> Campaign | None:
    return Campaign.objects.filter(invite_token=token, solo=False, deleted_at=None).first()


def _dead_link(request: HttpRequest) -> HttpResponse:
    if is_htmx(request):
        return go_to(request, request.path)
    return render(request, "campaigns/pages/dead_link.html", status=404)
