"""The pages behind links. Opening one changes nothing, since chat apps open them for previews."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from campaigns import joining, links
from campaigns.access import browser_of, find_seat
from campaigns.forms import KnockForm, SeatNameForm
from campaigns.models import Campaign, Knock, Role
from campaigns.seats import empty_seats
from campaigns.views.replies import REFUSED, go_to, is_htmx
from rules.outcomes import Refusal

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@page_with_form
@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign, browser = _invited_to(token), browser_of(request)
    if campaign is None:
        return _dead_link(request)
    if find_seat(browser, campaign=campaign):
        return redirect(campaign)
    form = SeatNameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            joining.join(campaign, browser=browser, name=form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", str(refusal))
        else:
            return redirect(campaign)
    waiting = empty_seats(campaign).filter(role=Role.PLAYER)
    context = {"campaign": campaign, "form": form, "empty_seats": waiting}
    return render(request, "campaigns/join.html", context, status=REFUSED if form.errors else 200)


@page_with_form
@never_cache
def knock(request: HttpRequest, token: str) -> HttpResponse:
    """Ask the GM for a seat back. The page then asks here again until it has an answer."""
    campaign, browser = _invited_to(token), browser_of(request)
    if campaign is None:
        return _dead_link(request)
    if find_seat(browser, campaign=campaign):
        return go_to(request, campaign.get_absolute_url())
    form = KnockForm(request.POST if request.method == "POST" else None, campaign=campaign)
    if form.is_valid():
        joining.knock(form.cleaned_data["seat"], browser=browser)
        return redirect(request.path)
    waiting = Knock.objects.filter(seat__campaign=campaign, browser=browser).first()
    if is_htmx(request):
        return HttpResponse(status=204) if waiting else go_to(request, request.path + "?refused")
    context = {"campaign": campaign, "form": form, "waiting": waiting}
    return render(request, "campaigns/knock.html", context, status=REFUSED if form.errors else 200)


@page_with_form
@never_cache
def private_link(request: HttpRequest, token: str) -> HttpResponse:
    link, browser = links.find_link(token), browser_of(request)
    if link is None:
        return _dead_link(request)
    campaign = link.seat.campaign
    if request.method == "POST":
        links.follow_link(link, browser=browser)
        # A GM brings a deleted campaign back from the home page.
        return redirect("home" if campaign.deleted_at else campaign)
    seated = find_seat(browser, campaign=campaign)
    if seated == link.seat:
        return redirect(campaign)
    context = {"campaign": campaign, "offered": link.seat, "seated": seated}
    return render(request, "campaigns/private_link.html", context)


def _invited_to(token: str) -> Campaign | None:
    return Campaign.objects.filter(invite_token=token, solo=False, deleted_at=None).first()


def _dead_link(request: HttpRequest) -> HttpResponse:
    if is_htmx(request):
        return go_to(request, request.path)
    return render(request, "campaigns/dead_link.html", status=404)
