from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import require_gm, seat_or_404
from campaigns.door import Action
from campaigns.views.pages import table_page
from rules.dice import RandomDice
from rules.outcomes import Refusal
from rules.savage.fights import fight, initiative
from sheets.access import require_control
from sheets.models import Status
from sheets.savage.documents import MICE, THE_FIGHT
from sheets.savage.gm import former_animals, rounds
from sheets.savage.gm.forms import CardForm
from sheets.savage.gm.views.base import ScreenAction


@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    seat = seat_or_404(request, campaign__slug=slug, campaign__game=MICE.game, campaign__solo=False)
    mice = seat.characters.filter(status=Status.ACTIVE, deleted_at=None)
    return table_page(request, seat, "savage/fights/page.html", tab="savage:fight", own=mice[:1])


class Deal(ScreenAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        dealt = str(self.fight.round)
        # The button names the round that it ends, in case another GM has pressed it too.
        if self.request.POST.get("ending", dealt) != dealt:
            raise Refusal(_("The cards have been dealt again meanwhile."))
        # Not the seat's dice: real ones cannot draw a card, and a roll's notice would cover it.
        rounds.deal(action, RandomDice())


class GiveCard(ScreenAction):
    template = "savage/fights/dialogs/card.html"
    form_class = CardForm

    def form_options(self) -> dict[str, Any]:
        mice = [each for each in self.party if not each.sheet.incapacitated]
        return {"mice": mice, "animals": self.fight.standing}

    def perform(self, action: Action, form: CardForm) -> None:
        mice = rounds.mice_in(self.state)
        rounds.save_cards(action, *initiative.give_card(self.fight, mice, *form.dealt()))


class EndTurn(ScreenAction):
    """A player may end their own mouse's turn."""

    gm_only = False
    quiet = True

    def check(self) -> None:
        super().check()
        holders = {hand.card: hand.mouse for hand in self.fight.hands}
        if member := MICE.find(self.state, holders.get(self.kwargs["card"]) or ""):
            require_control(self.seat, member.character)
        else:
            require_gm(self.seat)

    def perform(self, action: Action, form: forms.Form) -> None:
        mice = rounds.mice_in(self.state)
        rounds.save_cards(action, *initiative.end_turn(self.fight, mice, self.kwargs["card"]))


class EndFight(ScreenAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        animals = str(self.fight.numbered)
        # The button counts the animals so far, in case another fight has begun since.
        if self.request.POST.get("ending", animals) != animals:
            raise Refusal(_("Other animals have appeared meanwhile."))
        former_animals.keep(action, *self.fight.animals)
        rounds.save_cards(action, *fight.end(self.fight))
        # It cannot be undone into the next fight.
        action.touch(THE_FIGHT.thing(action.campaign))
