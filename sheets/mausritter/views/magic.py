"""Spells and magic swords."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms

from campaigns.door import Action
from rules.mausritter import casting, curses, spell_effects, swords
from rules.mausritter.backgrounds import Species
from rules.mausritter.cards import Face
from rules.mausritter.swords import PowerKey
from rules.outcomes import Event
from sheets.mausritter.forms.magic import CastForm, SwordForm
from sheets.mausritter.holders import Member
from sheets.mausritter.recruiting import enlist_follower
from sheets.mausritter.store import save_inventory, save_mouse
from sheets.mausritter.views.cards import CardAction, CarriedCardAction
from sheets.mausritter.views.gaining import GainCard


class Cast(CarriedCardAction):
    template = "mausritter/dialogs/cast.html"
    form_class = CastForm

    @property
    def effect(self) -> spell_effects.Effect:
        return spell_effects.effect_of(self.card.face)

    def form_options(self) -> dict[str, Any]:
        self.member.inventory.working(self.card.id)
        return {"effect": self.effect, "creatures": self._present()}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"drained_by": self._draining_sword()}

    def perform(self, action: Action, form: CastForm) -> None:
        power, targets = form.cleaned_data["power"], form.chosen()
        self.effect.check_targets(power, len(form.cleaned_data["targets"]))
        cast, events = casting.cast(
            self.member.mouse, self.card.id, power, action.dice, drained_by=self._draining_sword()
        )
        self.save_wounded(action, self.member, (cast.caster, events))
        for target, ailment in targets:
            save_mouse(action, target, self.effect.mend(target.mouse, ailment, cast.sum))
        if beetle := self.effect.summon(power):
            leader = self.member.payer.character
            enlist_follower(action, leader, beetle, "", Species.BEETLE, beetle.name)

    def _present(self) -> list[Member]:
        return [self.member, *self.allies_of(self.member)]

    def _draining_sword(self) -> str:
        found = (swords.cursed_sword(member.inventory, "drain") for member in self._present())
        return next((sword.name for sword in found if sword), "")


class Recharge(CarriedCardAction):
    template = "mausritter/dialogs/recharge.html"

    def perform(self, action: Action, form: forms.Form) -> None:
        recharged = casting.recharge(self.member.mouse, self.card.id, action.dice)
        self.save_wounded(action, self.member, recharged)


@dataclass(frozen=True)
class SwordFound(Event):
    kind = "sword_found"
    # The dice would give away a curse.
    redacted: ClassVar = {"faces": []}

    power: PowerKey
    faces: list[int]


class MagicSword(GainCard):
    template = "mausritter/dialogs/sword.html"
    form_class = SwordForm

    def face(self, action: Action, form: SwordForm) -> Face:
        earlier = len(action.dice.rolled)
        sword = swords.forge(action.dice, **form.chosen())
        action.log(SwordFound(power=sword.power, faces=action.dice.rolled[earlier:]))
        return sword


class LiftCurse(CardAction):
    gm_only = True

    def perform(self, action: Action, form: forms.Form) -> None:
        save_inventory(action, self.holder, curses.lift_curse(self.holder.inventory, self.card.id))
