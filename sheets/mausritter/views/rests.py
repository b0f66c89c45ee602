from typing import Any

from django import forms

from campaigns.door import Action
from rules.mausritter import meals, rests
from sheets.mausritter.forms.rests import RestForm
from sheets.mausritter.store import keep_inventory, keep_mouse
from sheets.mausritter.views.base import MouseAction, PartyAction


class Rest(PartyAction):
    template = "mausritter/dialogs/rest.html"
    form_class = RestForm

    def perform(self, action: Action, form: RestForm) -> None:
        for member, plan in form.plans().items():
            keep_mouse(action, member, rests.rest(member.mouse, plan, action.dice))


class RestParty(Rest):
    gm_only = True

    def form_options(self) -> dict[str, Any]:
        return {"members": self.party.creatures()}


class RestMouse(Rest, MouseAction):
    def form_options(self) -> dict[str, Any]:
        self.member.mouse.check_alive()
        return {"members": [self.member, *self.member.followers]}


class Eat(MouseAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        keep_inventory(action, self.member, meals.eat(self.member.inventory))
