from typing import Any

from django import forms
from django.http import Http404

from campaigns.door import Action
from rules.mausritter import bank, pips
from sheets.mausritter.forms.mouse import PassPipsForm, PipsForm
from sheets.mausritter.holders import Bank, Holder
from sheets.mausritter.store import save_exchange, save_inventory
from sheets.mausritter.views.base import CarrierAction, edited


class SetPips(CarrierAction):
    template = "mausritter/dialogs/pips.html"
    form_class = PipsForm
    refusal_field = "pips"

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"pips": self.holder.inventory.pips}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        is_bank = isinstance(self.holder, Bank)
        can_pass = not is_bank and bool(self.takers(self.holder))
        return super().context(form) | {"is_bank": is_bank, "can_pass": can_pass}

    def perform(self, action: Action, form: forms.Form) -> None:
        holder = self.holder
        if (amount := edited(form, "pips", holder.inventory.pips)) is None:
            return
        if isinstance(holder, Bank):
            corrected = bank.correct(holder.keeper.inventory, holder.inventory, amount)
        else:
            corrected = pips.set_pips(holder.inventory, amount)
        save_inventory(action, holder, corrected)


class PassPips(CarrierAction):
    template = "mausritter/dialogs/pass_pips.html"
    form_class = PassPipsForm
    refusal_field = "amount"
    takes = True

    def check(self) -> None:
        super().check()
        if isinstance(self.holder, Bank):
            # It has a counter of its own, which takes the fee.
            raise Http404

    def form_options(self) -> dict[str, Any]:
        takers = self.takers(self.holder)
        likeliest = self._likeliest(takers)
        return {
            "takers": takers,
            "initial": {
                "to": next((t.id for t in likeliest), None),
                "amount": None if self.holder.inventory.alive else self.holder.inventory.pips,
            },
        }

    def _likeliest(self, takers: list[Holder]) -> list[Holder]:
        if self.holder.keeper:
            return takers[-1:] if self.holder.inventory.alive else takers[:1]
        # From the stash: the mouse whose sheet is open, or else the viewer's own. Never a guess.
        on_sheet = [each for each in takers if str(each.id) == self.request.GET.get("sheet")]
        own = [it for it in takers if it.keeper and it.keeper.character.owner_id == self.seat.pk]
        return on_sheet or own

    def perform(self, action: Action, form: forms.Form) -> None:
        giver, taker = self.holder, self.reachable(form.cleaned_data["to"])
        passed = pips.pass_pips(giver.inventory, taker.inventory, form.cleaned_data["amount"])
        save_exchange(action, giver, taker, passed)
