"""What can be done with one card."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.door import Action
from rules.mausritter import belongings, meals, moves
from rules.mausritter.cards import Card
from sheets.mausritter.forms.cards import ConditionForm, FaceForm, ItemForm, MarkForm, MoveForm
from sheets.mausritter.store import keep_exchange, keep_inventory
from sheets.mausritter.views.base import CarrierAction


class CardAction(CarrierAction):
    """The address names the carrier too, so a card that has since left it is never touched."""

    card: Card

    def check(self) -> None:
        super().check()
        self.card = self.holder.inventory.card(self.kwargs["card"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"card": self.card}


class Move(CardAction):
    form_class = MoveForm

    def perform(self, action: Action, form: forms.Form) -> None:
        holder, to, at = self.holder, form.cleaned_data["to"], form.cleaned_data["at"]
        if to != holder.id:
            # Only whoever controls a sheet may say which slot.
            taker = self.controlled(to) if at else self.reachable(to)
            given = belongings.give(holder.inventory, taker.inventory, self.card.id, at)
            keep_exchange(action, holder, taker, given)
        elif at:
            action.fold = f"moves:{holder.id}"
            keep_inventory(action, holder, moves.move(holder.inventory, self.card.id, at))


class Turn(CardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.fold = f"moves:{self.holder.id}"
        keep_inventory(action, self.holder, moves.turn(self.holder.inventory, self.card.id))


class ChooseTaker(CardAction):
    template = "mausritter/dialogs/give.html"
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"takers": self.takers(self.holder)}


class Mark(CardAction):
    form_class = MarkForm
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        marked = belongings.mark(self.holder.inventory, self.card.id, form.cleaned_data["dots"])
        keep_inventory(action, self.holder, marked)


class Eat(CardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        keep_inventory(action, self.holder, meals.eat(self.holder.inventory, self.card.id))


class Discard(CardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        keep_inventory(action, self.holder, belongings.discard(self.holder.inventory, self.card.id))


class Clear(CardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        cleared = belongings.clear_by_hand(self.holder.inventory, self.card.id)
        keep_inventory(action, self.holder, cleared)


class Edit(CardAction):
    template = "mausritter/dialogs/edit_card.html"

    def form(self, data: QueryDict | None) -> FaceForm:
        face = self.card.face
        return (ConditionForm if face.is_condition else ItemForm)(data, face=face)

    def perform(self, action: Action, form: FaceForm) -> None:
        rewritten = belongings.rewrite(self.holder.inventory, self.card.id, form.face())
        keep_inventory(action, self.holder, rewritten)
