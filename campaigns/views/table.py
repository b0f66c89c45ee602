"""The Campaign tab, and what the GM does to the campaign as a whole."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import lifecycle
from campaigns.access import browser_of, seat_or_404, seats_of
from campaigns.door import Action
from campaigns.forms import RenameCampaignForm, SwitchForm
from campaigns.models import Seat
from campaigns.views.action import ActionView
from campaigns.views.pages import invite_address, table_page


@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__slug=slug, campaign__solo=False)
    invite = invite_address(request, seat.campaign)
    return table_page(request, seat, "campaigns/pages/table.html", tab="table", invite=invite)


class CampaignAction(ActionView):
    """Not for a solo campaign, which begins and ends with its character."""

    gm_only = dormant = True

    def find_seat(self) -> Seat:
        return seat_or_404(self.request, campaign__slug=self.kwargs["slug"], campaign__solo=False)


class Rename(CampaignAction):
    template = "campaigns/dialogs/rename.html"
    form_class = RenameCampaignForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": self.state.campaign.name}}

    def perform(self, action: Action, form: forms.Form) -> None:
        if form.has_changed():
            lifecycle.rename(action, form.cleaned_data["name"])


class Archive(CampaignAction):
    form_class = SwitchForm

    def perform(self, action: Action, form: forms.Form) -> None:
        lifecycle.set_archived(action, form.cleaned_data["on"])


class Delete(CampaignAction):
    template = "campaigns/dialogs/delete.html"

    def perform(self, action: Action, form: forms.Form) -> str:
        lifecycle.delete(action)
        return reverse("home")


class Restore(CampaignAction):
    def find_seat(self) -> Seat:
        seats = seats_of(browser_of(self.request))
        return get_object_or_404(seats, campaign__slug=self.kwargs["slug"], campaign__solo=False)

    def perform(self, action: Action, form: forms.Form) -> str:
        lifecycle.restore(action)
        return action.campaign.get_absolute_url()
