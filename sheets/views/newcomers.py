"""What the ways of making a character share: each works at a table, or with none."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views import View

from campaigns import door, registry
from campaigns.access import browser_of, seat_or_404
from campaigns.lifecycle import start_solo
from campaigns.models import Seat
from campaigns.views.asking import unless_asking
from campaigns.views.pages import table_page
from campaigns.views.replies import action_key, go_to
from rules.dice import Dice


class NewcomerView(View):
    """It has a seat if the address names a campaign."""

    browser: str
    seat: Seat | None

    @property
    def game(self) -> str:
        raise NotImplementedError

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.browser, self.seat = browser_of(request), None
        if slug := kwargs.get("slug"):
            self.seat = seat_or_404(
                request, campaign__slug=slug, campaign__solo=False, campaign__game=self.game
            )
        return super().dispatch(request, *args, **kwargs)

    def page(self, template: str, context: dict[str, Any]) -> HttpResponse:
        context = context | {"game_key": self.game}
        if self.seat:
            return table_page(self.request, self.seat, template, tab="my-character", **context)
        return render(self.request, template, context)

    def keep(self, deed: door.Deed, seat: Seat | None, dice: Dice | None = None) -> HttpResponse:
        """Do the deed and go where it leads. With no seat, that starts a private campaign."""
        key, deed = action_key(self.request), unless_asking(self.request, deed)
        if seat:
            receipt = door.perform(seat, deed, key=key, dice=dice)
        else:
            game = registry.games[self.game]
            receipt = start_solo(browser=self.browser, game=game, deed=deed, key=key)
        return go_to(self.request, receipt.leads_to)
