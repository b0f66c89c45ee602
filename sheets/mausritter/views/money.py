"""The shop, selling, the bank, and spending on the community."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.template.loader import render_to_string

from campaigns.door import Action, Receipt
from rules.mausritter import bank, hiring, meals, trade
from rules.mausritter.cards import Face, Kind
from rules.mausritter.inventory import Inventory
from rules.outcomes import Outcome, Refusal
from sheets.mausritter import shop
from sheets.mausritter.forms.money import BankForm, BuyForm, DonationForm, SellForm
from sheets.mausritter.holders import Bank, Member
from sheets.mausritter.store import save_exchange, save_inventory, save_mouse
from sheets.mausritter.views.base import LeaderAction, MouseAction
from sheets.mausritter.views.cards import UnbankedCardAction


class Shop(MouseAction):
    template = "mausritter/dialogs/shop.html"
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | shelves(self)


def shelves(view: MouseAction) -> dict[str, Any]:
    sections = shop.wares(view.party).items()
    orders = {
        name: {key: shop.Order(ware, view.member) for key, ware in wares.items()}
        for name, wares in sections
    }
    return {"member": view.member, "shelves": orders}


class Buy(MouseAction):
    template = "mausritter/dialogs/buy.html"
    form_class = BuyForm

    def form_options(self) -> dict[str, Any]:
        return {"takers": list(self._takers().values()), "initial": {"to": self.member.id}}

    def context(self, form: Any) -> dict[str, Any]:
        order = self._order(form)
        can_silver = isinstance(order.ware, Face) and trade.can_silver(order.ware)
        return super().context(form) | {
            "order": order,
            "can_silver": can_silver,
            "is_trade": self.kwargs["key"] in hiring.TRADES,
        }

    def perform(self, action: Action, form: BuyForm) -> None:
        order = self._order(form)
        form.check_offer(order.list_price)
        save_exchange(action, order.taker.payer, order.taker, order.placed())
        if order.is_meal:
            save_mouse(action, order.taker, meals.have_meal(order.taker.mouse))

    def done(self, receipt: Receipt) -> HttpResponse:
        """Back to the shelves, since one thing is seldom all."""
        reply = super().done(receipt)
        self.find_character()
        reply.write(render_to_string(Shop.template, shelves(self), self.request))
        return reply

    def _takers(self) -> dict[int, Member]:
        return {member.id: member for member in self.member.household}

    def _order(self, form: BuyForm) -> shop.Order:
        taker = self._takers().get(form.so_far("to"), self.member)
        ware = shop.ware(self.party, self.kwargs["key"])
        return shop.Order(ware, taker, form.so_far("number") or 1, bool(form.so_far("silvered")))


class Sell(UnbankedCardAction):
    template = "mausritter/dialogs/sell.html"
    form_class = SellForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"price": trade.asking_price(self.card)}}

    def context(self, form: forms.Form) -> dict[str, Any]:
        is_spell = self.card.face.kind is Kind.SPELL
        return super().context(form) | {"per_pip": is_spell and trade.spell_price(self.card, 1)}

    def perform(self, action: Action, form: forms.Form) -> None:
        sold = trade.sell(
            self.holder.inventory, self.card.id, form.cleaned_data["price"], action.dice
        )
        save_inventory(action, self.holder, sold)


class UseBank(MouseAction):
    template = "mausritter/dialogs/bank.html"
    form_class = BankForm
    refusal_field = "amount"

    @property
    def bank(self) -> Bank:
        if self.member.bank is None:
            raise Http404
        return self.member.bank

    def context(self, form: Any) -> dict[str, Any]:
        shown: dict[str, Any] = {"bank": self.bank, "after": None, "objection": ""}
        if form.so_far("amount"):
            try:
                (shown["after"], _bank), _events = self._moved(form)
            except Refusal as refusal:
                shown["objection"] = str(refusal)
        return super().context(form) | shown

    def perform(self, action: Action, form: BankForm) -> None:
        save_exchange(action, self.member, self.bank, self._moved(form))

    def _moved(self, form: BankForm) -> Outcome[tuple[Inventory, Inventory]]:
        move = bank.withdraw if form.so_far("way") == "withdraw" else bank.deposit
        return move(self.member.inventory, self.bank.inventory, form.so_far("amount"))


class Donate(LeaderAction):
    template = "mausritter/dialogs/donate.html"
    form_class = DonationForm
    refusal_field = "amount"

    def perform(self, action: Action, form: forms.Form) -> None:
        amount, purpose = form.cleaned_data["amount"], form.cleaned_data["purpose"]
        save_mouse(action, self.member, trade.give_to_community(self.member.mouse, amount, purpose))
