"""Lights, fuel and food."""

from typing import ClassVar

from django import forms

from campaigns.door import Action
from rules.mausritter import meals, supplies
from sheets.mausritter.store import save_inventory, save_mouse
from sheets.mausritter.views.base import MouseAction
from sheets.mausritter.views.cards import CardAction, CarriedCardAction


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


class Eat(MouseAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_mouse(action, self.member, meals.dine(self.member.mouse))
