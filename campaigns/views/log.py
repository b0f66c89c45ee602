"""The log: talking, rolling, undoing, paging back and catching up."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import chat, log, seats, undo
from campaigns.access import seat_at
from campaigns.door import Action
from campaigns.forms import SayForm, SwitchForm
from campaigns.live.updates import compose
from campaigns.models import Entry, Seat
from campaigns.state import CampaignState, current_state, snapshot
from campaigns.views.action import ActionView
from campaigns.views.replies import REFUSED, watch_of


class Say(ActionView):
    template = "campaigns/replies/say_error.html"
    form_class = SayForm
    refusal_field = "text"
    quiet = True
    http_method_names = ["post"]

    def perform(self, action: Action, form: forms.Form) -> None:
        chat.say(action, form.cleaned_data["text"], secret=form.cleaned_data["secret"])


class Undo(ActionView):
    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return super().post(request, **kwargs)
        except undo.Blocked as blocked:
            return _name_the_blocker(request, self.seat, blocked.entry, status=REFUSED)

    def perform(self, action: Action, form: forms.Form) -> None:
        undo.undo(action, get_object_or_404(log.visible_to(action.seat), pk=self.kwargs["entry"]))


@require_safe
@snapshot()
def what_blocks(request: HttpRequest, slug: str, entry: int) -> HttpResponse:
    seat = seat_at(request, slug)
    return _name_the_blocker(request, seat, get_object_or_404(log.visible_to(seat), pk=entry))


def _name_the_blocker(
    request: HttpRequest, seat: Seat, entry: Entry, status: int = 200
) -> HttpResponse:
    blockers = undo.blockers(entry)
    latest = blockers.order_by("pk").last()
    context = {
        "campaign": seat.campaign,
        "count": blockers.count(),
        # None if it is a secret from this seat.
        "line": latest and log.line(CampaignState(seat.campaign), seat, latest),
    }
    return render(request, "campaigns/replies/blocked.html", context, status=status)


class SwitchRealDice(ActionView):
    form_class = SwitchForm
    dormant = True

    def perform(self, action: Action, form: forms.Form) -> None:
        seats.set_real_dice(action, form.cleaned_data["on"])


@require_safe
@snapshot()
def earlier(request: HttpRequest, slug: str, before: int) -> HttpResponse:
    seat = seat_at(request, slug)
    context = {
        "campaign": seat.campaign,
        "log": log.page(CampaignState(seat.campaign), seat, before=before),
    }
    return render(request, "campaigns/replies/earlier.html", context)


@require_safe
@never_cache
@snapshot()
def catch_up(request: HttpRequest, slug: str) -> HttpResponse:
    """What the socket would send, for a page whose socket is down."""
    seat = seat_at(request, slug)
    with current_state(seat.campaign_id) as state:
        return HttpResponse(compose(state, seat, watch_of(request)))
