"""Attacking, being hit, and the wear that a fight leaves."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter import attacks, damage, wear
from rules.mausritter.scores import Stat
from sheets.mausritter.forms.dice import rolled
from sheets.mausritter.forms.fights import (
    AttackForm,
    DamageForm,
    RepairForm,
    UsageForm,
)
from sheets.mausritter.store import save_exchange, save_inventory, save_mouse
from sheets.mausritter.views.base import MouseAction
from sheets.mausritter.views.cards import CarriedCardAction


class Attack(CarriedCardAction):
    form_class = AttackForm

    def perform(self, action: Action, form: forms.Form) -> None:
        mouse, opening = self.member.mouse, form.cleaned_data["opening"]
        save_mouse(action, self.member, attacks.attack(mouse, self.card.id, action.dice, opening))


class ChooseAttack(CarriedCardAction):
    template = "mausritter/dialogs/attack.html"
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        held = self.member.inventory
        weapons = attacks.weapons_with(held, held.working(self.card.id))
        return super().context(form) | {"weapons": weapons}


class Damage(MouseAction):
    template = "mausritter/dialogs/damage.html"
    form_class = DamageForm

    def perform(self, action: Action, form: forms.Form) -> None:
        data = form.cleaned_data
        hurt = damage.take_damage(
            self.member.mouse,
            rolled(action, data["amount"], _("Damage")),
            action.dice,
            attack=data["source"] != "other",
            direct=data["source"] == "direct",
            attribute=data["attribute"] or Stat.STR,
            own_critical=data["own_critical"],
            small_scale=data["small_scale"],
        )
        self.save_wounded(action, self.member, hurt)


class Tend(MouseAction):
    # It takes an ally.
    open_to_all = True

    def perform(self, action: Action, form: forms.Form) -> None:
        save_mouse(action, self.member, damage.tend(self.member.mouse))


class Rally(MouseAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        save_mouse(action, self.member, damage.rally(self.member.mouse))


class RollUsage(MouseAction):
    """In one tap, for what the sheet remembers."""

    def perform(self, action: Action, form: forms.Form) -> None:
        held = self.member.inventory
        used = [card.id for card in wear.used_in_fight(held)]
        save_inventory(action, self.member, wear.roll_usage(held, used, action.dice))


class ChooseUsage(MouseAction):
    template = "mausritter/dialogs/usage.html"
    form_class = UsageForm

    def form_options(self) -> dict[str, Any]:
        return {"inventory": self.member.inventory}

    def perform(self, action: Action, form: UsageForm) -> None:
        if form.cleaned_data["cards"] and not wear.used_in_fight(self.member.inventory):
            form.check_offer(
                0, _("Usage has been rolled meanwhile. Press again to roll once more.")
            )
        worn = wear.roll_usage(self.member.inventory, form.cleaned_data["cards"], action.dice)
        save_inventory(action, self.member, worn)


class Repair(CarriedCardAction):
    template = "mausritter/dialogs/repair.html"
    form_class = RepairForm
    refusal_field = "dots"

    def context(self, form: forms.Form) -> dict[str, Any]:
        prices = {
            dots: wear.repair_price(self.card, dots) for dots in range(1, self.card.marked + 1)
        }
        affordable = [n for n, price in prices.items() if price <= self.member.payer.inventory.pips]
        asked = [n for n in prices if str(n) == form["dots"].value()]
        shown = {"prices": prices, "chosen": max(asked or affordable, default=1)}
        return super().context(form) | shown

    def perform(self, action: Action, form: RepairForm) -> None:
        form.check_offer(self.card.face.value or 0)
        owner, leader = self.member, self.member.leader
        dots, payer = form.cleaned_data["dots"], leader.inventory if leader else None
        save_exchange(
            action, owner, owner.payer, wear.repair(owner.inventory, self.card.id, dots, payer)
        )
