"""One's own seat, and the GM's control of everyone's."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns import joining, links, seats
from campaigns.access import browser_of, require_gm, seat_at, seat_or_404
from campaigns.addresses import shareable
from campaigns.door import Action
from campaigns.forms import RenameSeatForm, RoleForm, SwitchForm
from campaigns.models import Seat
from campaigns.views.action import ActionView
from campaigns.views.pages import invite_address
from campaigns.views.replies import problem
from rules.outcomes import Refusal


@require_safe
def invite(request: HttpRequest, slug: str) -> HttpResponse:
    campaign = seat_or_404(request, campaign__slug=slug, campaign__solo=False).campaign
    return render(
        request, "campaigns/dialogs/invite.html", {"invite": invite_address(request, campaign)}
    )


@require_POST
@never_cache
def new_link(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_at(request, slug)
    try:
        token = links.issue_own_link(seat)
    except Refusal as refusal:
        return problem(str(refusal))
    address = shareable(request, reverse("private-link", args=[token]))
    return render(request, "campaigns/dialogs/new_link.html", {"address": address})


class RenameSeat(ActionView):
    template = "campaigns/dialogs/rename_seat.html"
    form_class = RenameSeatForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"name": self.seat.name}}

    def perform(self, action: Action, form: forms.Form) -> None:
        if form.has_changed():
            seats.rename_seat(action, form.cleaned_data["name"])


class SeatAction(ActionView):
    """Something done to one seat: by the GM or, unless `gm_only`, by whoever sits in it."""

    dormant = True

    def check(self) -> None:
        present = self.state.campaign.seats.filter(removed_at=None)
        found = get_object_or_404(present, pk=self.kwargs["seat"])
        # The same object, so that a GM who steps down is answered as a player.
        self.target: Seat = self.seat if found == self.seat else found
        if self.gm_only or self.target != self.seat:
            require_gm(self.seat)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"target": self.target}


class RemoveSeat(SeatAction):
    template = "campaigns/dialogs/remove_seat.html"

    def perform(self, action: Action, form: forms.Form) -> str | None:
        seats.remove_seat(action, self.target)
        return reverse("home") if self.target == self.seat else None


class RevokeLinks(SeatAction):
    template = "campaigns/dialogs/revoke_links.html"

    def perform(self, action: Action, form: forms.Form) -> None:
        links.revoke_links(action, self.target, browser=browser_of(self.request))


class SetRole(SeatAction):
    template = "campaigns/dialogs/set_role.html"
    form_class = RoleForm
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        seats.set_role(action, self.target, form.cleaned_data["role"])


class ChangeInvite(ActionView):
    template = "campaigns/dialogs/change_invite.html"
    gm_only = dormant = True

    def perform(self, action: Action, form: forms.Form) -> str:
        links.change_invite(action)
        return reverse("table", args=[action.campaign.slug])


class AnswerKnock(ActionView):
    form_class = SwitchForm
    gm_only = dormant = True

    def perform(self, action: Action, form: forms.Form) -> None:
        joining.answer_knock(action, self.kwargs["knock"], let_in=form.cleaned_data["on"])
