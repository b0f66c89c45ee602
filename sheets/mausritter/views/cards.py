"""What can be done with one card."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter import bank, belongings, meals, moves
from rules.mausritter.cards import Card
from rules.outcomes import Refusal
from sheets.mausritter import verbs
from sheets.mausritter.forms.cards import FaceForm, form_for
from sheets.mausritter.forms.handling import MarkForm, MoveForm
from sheets.mausritter.holders import Bank, Member
from sheets.mausritter.store import save_exchange, save_inventory, save_mouse
from sheets.mausritter.views.base import CarrierAction


class CardAction(CarrierAction):
    """The address names the carrier too, so a card that has since left it is never touched."""

    updates_its_state = True

    card: Card

    def check(self) -> None:
        super().check()
        self.card = self.holder.inventory.card(self.kwargs["card"])

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"card": self.card}

    def out_of_reach(self) -> Refusal:
        message = _("Take %(card)s from %(store)s first.")
        return Refusal(message % {"card": self.card.name, "store": self.holder.name})


class CarriedCardAction(CardAction):
    """What only a creature can do with a card."""

    member: Member

    def check(self) -> None:
        super().check()
        if not isinstance(self.holder, Member):
            raise self.out_of_reach()
        self.member = self.holder

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"member": self.member}


class UnbankedCardAction(CardAction):
    """What would get round the fee if it could be done in the bank."""

    def check(self) -> None:
        super().check()
        if isinstance(self.holder, Bank):
            raise self.out_of_reach()


class More(CardAction):
    template = "mausritter/dialogs/card_more.html"
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        vault = self.holder.bank if isinstance(self.holder, Member) else None
        offered = verbs.in_the_menu(
            self.holder.inventory, self.card, for_gm=self.seat.is_gm, has_bank=bool(vault)
        )
        return super().context(form) | {"verbs": offered, "bank": vault}


class Move(CardAction):
    form_class = MoveForm
    takes = True

    def perform(self, action: Action, form: forms.Form) -> None:
        holder, to, at = self.holder, form.cleaned_data["to"], form.cleaned_data["at"]
        if to != holder.id:
            # Only whoever controls a sheet may say which slot, or use its bank.
            is_private = at or isinstance(self.holder_of(to), Bank)
            taker = self.controlled(to) if is_private else self.reachable(to)
            given = belongings.give(holder.inventory, taker.inventory, self.card.id, at)
            save_exchange(action, holder, taker, given)
            if isinstance(holder, Bank):
                paid = bank.pay_for_card(holder.keeper.inventory, holder.inventory, self.card)
                save_exchange(action, holder.keeper, holder, paid)
        elif at:
            self.controlled(holder.id)
            action.fold = f"moves:{holder.id}"
            save_inventory(action, holder, moves.move(holder.inventory, self.card.id, at))


class Turn(CardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        action.fold = f"moves:{self.holder.id}"
        save_inventory(action, self.holder, moves.turn(self.holder.inventory, self.card.id))


class ChooseTaker(CardAction):
    template = "mausritter/dialogs/give.html"
    takes = True
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        giver = self.holder
        belongings.check_can_leave(giver.inventory, self.card)
        takers = [
            taker
            for taker in self.takers(giver)
            if belongings.can_give(giver.inventory, taker.inventory, self.card)
        ]
        # A banked card most likely goes back to its owner.
        takers.sort(key=lambda taker: taker is not giver.keeper)
        return super().context(form) | {"takers": takers}


class Mark(CardAction):
    form_class = MarkForm
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        dots = form.cleaned_data["dots"]
        marked = belongings.mark(self.holder.inventory, self.card.id, dots, by_gm=self.seat.is_gm)
        save_inventory(action, self.holder, marked)


class Eat(CarriedCardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_mouse(action, self.member, meals.dine(self.member.mouse, self.card.id))


class Discard(CardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_inventory(action, self.holder, belongings.discard(self.holder.inventory, self.card.id))


class Clear(CardAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        cleared = belongings.clear_by_hand(self.holder.inventory, self.card.id)
        save_inventory(action, self.holder, cleared)


class Edit(UnbankedCardAction):
    template = "mausritter/dialogs/edit_card.html"

    def form(self, data: QueryDict | None) -> FaceForm:
        return form_for(self.card.face)(data, face=self.card.face)

    def perform(self, action: Action, form: FaceForm) -> None:
        held, by_gm = self.holder.inventory, self.seat.is_gm
        rewritten = belongings.rewrite(held, self.card.id, form.face(), by_gm=by_gm)
        save_inventory(action, self.holder, rewritten)
