"""The home page: starting a campaign or a demo, and this browser's campaigns and characters."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from campaigns import registry
from campaigns.access import browser_of, seats_of
from campaigns.lifecycle import CampaignForm, start_campaign, start_sample
from campaigns.limits.host_password import HostPasswordForm
from campaigns.registry import Feature
from campaigns.replies import Attempt, action_key
from sheets.access import characters_of
from sheets.roster import summarised


class GameForm(forms.Form):
    game = forms.ChoiceField(
        label=_("Game"),
        required=False,
        choices=lambda: [(key, game.name) for key, game in registry.games.items()],
        error_messages={"invalid_choice": _("This Wainscot does not have that game.")},
    )

    def clean_game(self) -> registry.Game:
        return registry.games.get(self.cleaned_data["game"]) or registry.default_game()


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    browser, data = browser_of(request), request.POST if request.method == "POST" else None
    form, choice = CampaignForm(data), GameForm(data)
    host = HostPasswordForm(request)
    with Attempt(host) as attempt:
        if host.admits() and form.is_valid() and choice.is_valid():
            name, key = form.cleaned_data["name"], action_key(request)
            game = choice.cleaned_data["game"]
            return redirect(start_campaign(browser=browser, game=game, name=name, key=key).leads_to)
    return _page(request, attempt, form, choice)


@require_POST
@never_cache
def demo(request: HttpRequest) -> HttpResponse:
    browser, choice = browser_of(request), GameForm(request.POST)
    # Its button sends the form that starts a campaign, whose name and key are not the demo's.
    form = CampaignForm(initial={"name": request.POST.get("name")})
    key = action_key(request) and f"demo{action_key(request)[:60]}"
    host = HostPasswordForm(request)
    with Attempt(host) as attempt:
        if host.admits() and choice.is_valid():
            game = choice.cleaned_data["game"]
            return redirect(start_sample(browser=browser, game=game, key=key).campaign)
    return _page(request, attempt, form, choice)


def _page(
    request: HttpRequest, attempt: Attempt, form: CampaignForm, choice: GameForm
) -> HttpResponse:
    browser = browser_of(request)
    seats = seats_of(browser).filter(campaign__solo=False).order_by("campaign__archived", "-pk")
    return attempt.page(
        request,
        "sheets/pages/home.html",
        form=form,
        choice=choice,
        host=attempt.form,
        game=registry.default_game(),
        seats=[seat for seat in seats if seat.campaign.deleted_at is None],
        deleted_campaigns=[s.campaign for s in seats if s.is_gm and s.campaign.days_left],
        listed=summarised(characters_of(browser)),
    )


FEATURE = Feature(urls=[path("", home, name="home"), path("demo/", demo, name="demo")])
