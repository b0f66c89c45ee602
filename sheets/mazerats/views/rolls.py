"""Checks and attacks: as usual in one tap, or any other way in a dialog."""

from typing import Any

from django import forms

from campaigns.door import Action
from rules.mazerats import checks
from rules.mazerats.body import Stat
from rules.mazerats.checks import Attempt
from rules.mazerats.gear import Item
from rules.mazerats.numbered import find
from sheets.mazerats.forms.rolls import AttackForm, AttemptForm, CheckForm, DodgeForm, TapForm
from sheets.mazerats.views.base import AdventurerAction


class Tap(AdventurerAction):
    form_class = TapForm

    def perform(self, action: Action, form: TapForm) -> None:
        action.log(*checks.check(self.sheet, form.attempt(), action.dice))


class WithWeapon(AdventurerAction):
    @property
    def weapon(self) -> Item:
        return find(self.sheet.items, self.kwargs["number"])

    def attack(self, action: Action, attempt: Attempt, dodge: int) -> None:
        action.log(*checks.attack(self.sheet, self.weapon, attempt, dodge, action.dice))


class Strike(WithWeapon):
    form_class = DodgeForm

    def perform(self, action: Action, form: DodgeForm) -> None:
        self.attack(
            action, checks.usual_attack(self.sheet, self.weapon), form.cleaned_data["dodge"]
        )


class AttemptDialog(AdventurerAction):
    """It opens on what one tap would roll, and shows the pool at each change."""

    def usual(self) -> Attempt:
        raise NotImplementedError

    def initial(self) -> dict[str, Any]:
        usual = self.usual()
        proficiency = usual.proficiency.id if usual.proficiency else ""
        return {"stat": usual.stat, "parts": usual.parts, "proficiency": proficiency}

    def context(self, form: Any) -> dict[str, Any]:
        attempt = form.attempt() if form.is_valid() else None if form.is_bound else self.usual()
        return super().context(form) | {"pool": attempt and checks.pool_for(self.sheet, attempt)}


class Check(AttemptDialog):
    template = "mazerats/dialogs/check.html"
    form_class = CheckForm

    def usual(self) -> Attempt:
        return checks.usual_attempt(self.sheet, self.named("stat", Stat))

    def perform(self, action: Action, form: AttemptForm) -> None:
        needed = form.cleaned_data["needed"]
        action.log(*checks.check(self.sheet, form.attempt(), action.dice, needed))


class Attack(AttemptDialog, WithWeapon):
    template = "mazerats/dialogs/attack.html"
    form_class = AttackForm

    def usual(self) -> Attempt:
        return checks.usual_attack(self.sheet, self.weapon)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"weapon": self.weapon}

    def perform(self, action: Action, form: AttemptForm) -> None:
        self.attack(action, form.attempt(), form.cleaned_data["dodge"])
