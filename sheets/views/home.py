from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import registry
from campaigns.access import browser_of, seats_of
from campaigns.forms import CampaignForm
from campaigns.lifecycle import start_campaign, start_sample
from campaigns.views.replies import REFUSED, action_key
from sheets.access import characters_of
from sheets.listing import summarised


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    browser, game = browser_of(request), registry.default_game()
    form = CampaignForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name, key = form.cleaned_data["name"], action_key(request)
        return redirect(start_campaign(browser=browser, game=game, name=name, key=key).leads_to)
    seats = seats_of(browser).filter(campaign__solo=False).order_by("campaign__archived", "-pk")
    context = {
        "form": form,
        "game": game,
        "seats": [seat for seat in seats if seat.campaign.deleted_at is None],
        "deleted_campaigns": [s.campaign for s in seats if s.is_gm and s.campaign.days_left],
        "listed": summarised(characters_of(browser)),
    }
    return render(request, "sheets/home.html", context, status=REFUSED if form.errors else 200)


@require_POST
def sample(request: HttpRequest) -> HttpResponse:
    game = registry.default_game()
    seat = start_sample(browser=browser_of(request), game=game, key=action_key(request))
    return redirect(seat.campaign)
