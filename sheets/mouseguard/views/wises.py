from dataclasses import asdict
from typing import Any

from django import forms

from campaigns.door import Action
from rules.mouseguard import edits, spending
from rules.mouseguard.guard import MOST_WISES, Guard
from rules.mouseguard.wises import Wise
from rules.outcomes import Outcome
from sheets.mouseguard import struck_off
from sheets.mouseguard.forms.traits import GainForm, RewardForm, WiseForm
from sheets.mouseguard.views.base import GuardAction


class Add(GuardAction):
    template = "mouseguard/dialogs/new_wise.html"
    form_class = GainForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"held": self.sheet.wises, "most": MOST_WISES}

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.add_wise(self.sheet, **form.cleaned_data)


class _WiseAction(GuardAction):
    @property
    def wise(self) -> Wise:
        return self.tagged(self.sheet.wises)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"wise": self.wise}


class Edit(_WiseAction):
    template = "mouseguard/dialogs/wise.html"
    form_class = WiseForm
    refusal_field = "name"

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.wise)}

    def change(self, action: Action, form: WiseForm) -> Outcome[Guard]:
        return edits.set_wise(self.sheet, self.wise.name, **form.edits())


class Drop(_WiseAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        struck_off.keep(action, self.member, self.wise)
        return edits.drop_wise(self.sheet, self.wise.name)


class Reward(_WiseAction):
    template = "mouseguard/dialogs/wise_reward.html"
    form_class = RewardForm

    def check(self) -> None:
        super().check()
        spending.check_complete(self.sheet, self.wise.name)

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        chosen, name = form.cleaned_data, self.wise.name
        if chosen["reward"] == "wise":
            return spending.change_wise(self.sheet, name, chosen["wise"])
        return spending.study(self.sheet, name, chosen["skill"], chosen["reward"] == "pass")
