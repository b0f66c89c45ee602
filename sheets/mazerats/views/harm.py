"""Damage, wounds and afflictions."""

from typing import Any

from django import forms

from campaigns.door import Action
from rules.mazerats import entries, harm
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.body import Part
from rules.outcomes import Outcome
from sheets.mazerats.forms.entries import NamedForm
from sheets.mazerats.forms.numbers import DamageForm, InjuryForm
from sheets.mazerats.views.base import AdventurerAction


class Damage(AdventurerAction):
    template = "mazerats/dialogs/damage.html"
    form_class = DamageForm

    def change(self, action: Action, form: DamageForm) -> Outcome[Adventurer]:
        return harm.take_damage(self.sheet, form.cleaned_data["amount"], action.dice)


class MarkPart(AdventurerAction):
    template = "mazerats/dialogs/part.html"
    form_class = InjuryForm

    @property
    def part(self) -> Part:
        return self.named("part", Part)

    def initial(self) -> dict[str, Any]:
        return {"injury": self.sheet.injury(self.part)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"part": self.part}

    def change(self, action: Action, form: InjuryForm) -> Outcome[Adventurer]:
        return harm.mark(self.sheet, self.part, form.cleaned_data["injury"])


class Afflict(AdventurerAction):
    template = "mazerats/dialogs/afflict.html"
    form_class = NamedForm

    def change(self, action: Action, form: NamedForm) -> Outcome[Adventurer]:
        return entries.afflict(self.sheet, form.cleaned_data["name"])
