from typing import Any

from django import forms

from campaigns.door import Action
from rules.mausritter import meals, rests
from rules.mausritter.supplies import set_lit
from rules.outcomes import event
from sheets.mausritter.forms.rests import PartyRestForm, RestForm
from sheets.mausritter.store import keep_inventory, keep_mouse
from sheets.mausritter.views.base import MouseAction, PartyAction


class Rest(PartyAction):
    template = "mausritter/dialogs/rest.html"
    form_class = RestForm

    def perform(self, action: Action, form: RestForm) -> None:
        for member, plan in form.plans().items():
            keep_mouse(action, member, rests.rest(member.mouse, plan, action.dice))
            if plan.length is rests.Length.LONG and plan.meal is rests.Meal.SHARED:
                keep_inventory(
                    action, member.payer, meals.share(member.payer.inventory, member.name)
                )


class RestParty(Rest):
    form_class = PartyRestForm
    gm_only = True

    def form_options(self) -> dict[str, Any]:
        return {"members": self.party.creatures()}

    def perform(self, action: Action, form: RestForm) -> None:
        length = form.cleaned_data["length"]
        action.log(event("party_rested", length=length))
        if form.cleaned_data.get("douse") and length is not rests.Length.SHORT:
            for member in form.members:
                for card in member.inventory.lit:
                    keep_inventory(action, member, set_lit(member.inventory, card.id, False))
        super().perform(action, form)


class RestMouse(Rest, MouseAction):
    def form_options(self) -> dict[str, Any]:
        self.member.mouse.check_alive()
        return {"members": [self.member, *self.member.followers]}


class Eat(MouseAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        keep_mouse(action, self.member, meals.dine(self.member.mouse))
