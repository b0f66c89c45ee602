"""Lights, fuel and food."""

from typing import ClassVar

from django import forms
from django.urls import path

from campaigns.door import Action
from campaigns.registry import Feature
from rules.mausritter import meals, supplies
from sheets.mausritter.base import CARD_ROUTE, CardAction, CarriedCardAction, MouseAction
from sheets.mausritter.store import save_inventory, save_mouse


class Light(CardAction):
    lit: ClassVar[bool] = True
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        changed = supplies.set_lit(self.holder.inventory, self.card.id, self.lit)
        save_inventory(action, self.holder, changed)


class Douse(Light):
    lit = False


class Refill(CarriedCardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_inventory(action, self.member, supplies.refill(self.member.inventory, self.card.id))


class EatCard(CarriedCardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_mouse(action, self.member, meals.dine(self.member.mouse, self.card.id))


class Eat(MouseAction):
    """From whichever pack of food is the most used."""

    def perform(self, action: Action, form: forms.Form) -> None:
        save_mouse(action, self.member, meals.dine(self.member.mouse))


FEATURE = Feature(
    urls=[
        path(f"{CARD_ROUTE}light/", Light.as_view(), name="light"),
        path(f"{CARD_ROUTE}douse/", Douse.as_view(), name="douse"),
        path(f"{CARD_ROUTE}refill/", Refill.as_view(), name="refill"),
        path(f"{CARD_ROUTE}eat/", EatCard.as_view(), name="eat-card"),
        path("mice/<slug:slug>/eat/", Eat.as_view(), name="eat"),
    ],
    wording=["mausritter/supplies.html"],
)
