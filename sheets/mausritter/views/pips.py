from typing import Any

from django import forms
from django.http import Http404

from campaigns.door import Action
from rules.mausritter import pips
from sheets.mausritter.forms.mouse import PassPipsForm, PipsForm
from sheets.mausritter.holders import Bank
from sheets.mausritter.store import keep_exchange, keep_inventory
from sheets.mausritter.views.base import CarrierAction, edited


class PipsAction(CarrierAction):
    def check(self) -> None:
        super().check()
        if isinstance(self.holder, Bank):
            # It has a counter of its own, which takes the fee.
            raise Http404


class SetPips(PipsAction):
    template = "mausritter/dialogs/pips.html"
    form_class = PipsForm
    refusal_field = "pips"

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"pips": self.holder.inventory.pips}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"can_pass": bool(self.takers(self.holder))}

    def perform(self, action: Action, form: forms.Form) -> None:
        inventory = self.holder.inventory
        if (amount := edited(form, "pips", inventory.pips)) is not None:
            keep_inventory(action, self.holder, pips.set_pips(inventory, amount))


class PassPips(PipsAction):
    template = "mausritter/dialogs/pass_pips.html"
    form_class = PassPipsForm
    refusal_field = "amount"
    takes = True

    def form_options(self) -> dict[str, Any]:
        takers = self.takers(self.holder)
        likeliest = (
            takers[-1:] if self.holder.keeper and self.holder.inventory.alive else takers[:1]
        )
        return {
            "takers": takers,
            "initial": {
                "to": next((t.id for t in likeliest), None),
                "amount": None if self.holder.inventory.alive else self.holder.inventory.pips,
            },
        }

    def perform(self, action: Action, form: forms.Form) -> None:
        giver, taker = self.holder, self.reachable(form.cleaned_data["to"])
        passed = pips.pass_pips(giver.inventory, taker.inventory, form.cleaned_data["amount"])
        keep_exchange(action, giver, taker, passed)
