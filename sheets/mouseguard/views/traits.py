from dataclasses import asdict
from typing import Any

from django import forms

from campaigns.door import Action
from rules.mouseguard import edits, spending
from rules.mouseguard.guard import MOST_TRAITS, Guard
from rules.mouseguard.traits import Trait
from rules.outcomes import Outcome
from sheets.mouseguard import struck_off
from sheets.mouseguard.forms.traits import GainForm, TraitForm
from sheets.mouseguard.views.base import GuardAction


class Add(GuardAction):
    template = "mouseguard/dialogs/new_trait.html"
    form_class = GainForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"held": self.sheet.traits, "most": MOST_TRAITS}

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.add_trait(self.sheet, **form.cleaned_data)


class _TraitAction(GuardAction):
    @property
    def trait(self) -> Trait:
        return self.tagged(self.sheet.traits)


class Edit(_TraitAction):
    template = "mouseguard/dialogs/trait.html"
    form_class = TraitForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.trait)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"trait": self.trait}

    def change(self, action: Action, form: TraitForm) -> Outcome[Guard]:
        return edits.set_trait(self.sheet, self.trait.name, **form.edits())


class Drop(_TraitAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        struck_off.keep(action, self.member, self.trait)
        return edits.drop_trait(self.sheet, self.trait.name)


class Charge(_TraitAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return spending.charge(self.sheet, self.trait.name)


class Recharge(_TraitAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return spending.recharge(self.sheet, self.trait.name)
