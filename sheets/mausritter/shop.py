"""Buying goods and services, and selling cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.template.loader import render_to_string
from django.urls import path
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action, Receipt
from campaigns.fields import CountField
from campaigns.forms import set_choices
from campaigns.registry import Feature
from rules.mausritter import hiring, meals, prices, trade
from rules.mausritter.cards import Face, Kind
from rules.mausritter.inventory import MOST_PIPS, Inventory
from rules.mausritter.prices import Service
from rules.outcomes import Outcome
from sheets.mausritter.base import CARD_ROUTE, MouseAction, UnbankedCardAction
from sheets.mausritter.catalogue import by_section
from sheets.mausritter.forms import OfferForm, PreviewedForm, holder_choices, taker_field
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party
from sheets.mausritter.store import save_exchange, save_inventory, save_mouse

MOST_AT_ONCE = 100
Ware = Face | Service


def _wares(party: Party) -> dict[str, Mapping[str, Ware]]:
    own = party.own_cards.items()
    priced = {key: face for key, face in own if face.value is not None and not face.is_condition}
    return by_section(priced, {**prices.GOODS, **prices.SERVICES})


def _ware(party: Party, key: str) -> Ware:
    for section in _wares(party).values():
        if key in section:
            return section[key]
    raise Http404


@dataclass(frozen=True)
class Order:
    """A purchase that has not been made yet: what it would cost, and whether it would fit."""

    ware: Ware
    taker: Member
    number: int = 1
    silvered: bool = False

    @property
    def is_service(self) -> bool:
        return isinstance(self.ware, Service)

    @property
    def is_meal(self) -> bool:
        return isinstance(self.ware, Service) and self.ware.feeds

    @property
    def list_price(self) -> int:
        return self.ware.price if isinstance(self.ware, Service) else self.ware.value or 0

    @cached_property
    def price(self) -> int:
        if isinstance(self.ware, Service):
            return trade.service_price(self.ware, self.taker.inventory) * self.number
        return (self._as_sold(self.ware).value or 0) * self.number

    @property
    def short_by(self) -> int:
        return max(self.price - self.taker.payer.inventory.pips, 0)

    @property
    def fits(self) -> bool:
        """Judged after paying, which may free the slot of a purse."""
        if self.is_service or self.short_by:
            return True
        payer, taker = self.taker.payer.inventory.abridged, self.taker.inventory.abridged
        (_poorer, fuller), _events = self._outcome(payer, taker)
        return not fuller.encumbered

    def outcome(self) -> Outcome[tuple[Inventory, Inventory]]:
        return self._outcome(self.taker.payer.inventory, self.taker.inventory)

    def _outcome(self, payer: Inventory, taker: Inventory) -> Outcome[tuple[Inventory, Inventory]]:
        other = taker if self.taker.leader else None
        if isinstance(self.ware, Service):
            return trade.pay_for(payer, self.ware, self.number, other)
        return trade.buy(payer, self._as_sold(self.ware), self.number, other)

    def _as_sold(self, face: Face) -> Face:
        silvered = self.silvered and trade.can_silver(face)
        return trade.as_sold(face, self.taker.inventory, silvered=silvered)


class Shop(MouseAction):
    template = "mausritter/shop.html#shop_dialog"
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | _shop_context(self)


def _shop_context(view: MouseAction) -> dict[str, Any]:
    sections = _wares(view.party).items()
    orders = {
        name: {key: Order(ware, view.member) for key, ware in wares.items()}
        for name, wares in sections
    }
    return {"member": view.member, "shelves": orders}


class BuyForm(OfferForm, PreviewedForm):
    number = CountField(label=_("How many"), least=1, most=MOST_AT_ONCE, initial=1)
    silvered = forms.BooleanField(label=_("Silvered, at ten times the price"), required=False)
    to = taker_field(_("For"))

    def __init__(self, *args: Any, takers: list[Member], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "to", holder_choices(takers))


class Buy(MouseAction):
    template = "mausritter/shop.html#buy_dialog"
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
        save_exchange(action, order.taker.payer, order.taker, order.outcome())
        if order.is_meal:
            save_mouse(action, order.taker, meals.have_meal(order.taker.mouse))

    def done(self, receipt: Receipt) -> HttpResponse:
        """Reopen the shop, since players usually buy several things."""
        reply = super().done(receipt)
        # Reload the buyer, whose pips and cards have changed.
        self.find_character()
        reply.write(render_to_string(Shop.template, _shop_context(self), self.request))
        return reply

    def _takers(self) -> dict[int, Member]:
        return {member.id: member for member in self.member.household}

    def _order(self, form: BuyForm) -> Order:
        taker = self._takers().get(form.so_far("to"), self.member)
        ware = _ware(self.party, self.kwargs["key"])
        return Order(ware, taker, form.so_far("number") or 1, bool(form.so_far("silvered")))


class SellForm(forms.Form):
    price = CountField(label=_("Agreed price"), most=MOST_PIPS, required=False)


class Sell(UnbankedCardAction):
    template = "mausritter/shop.html#sell_dialog"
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


FEATURE = Feature(
    urls=[
        path("mice/<slug:slug>/shop/", Shop.as_view(), name="shop"),
        path("mice/<slug:slug>/shop/<slug:key>/", Buy.as_view(), name="buy"),
        path(f"{CARD_ROUTE}sell/", Sell.as_view(), name="sell"),
    ],
    wording=["mausritter/shop.html"],
)
