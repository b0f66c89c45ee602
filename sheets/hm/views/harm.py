"""Harm and recovery, by hand."""

from typing import Any

from campaigns.door import Action
from rules.hm.harm import get_over_defeat, recover, take_harm
from rules.hm.mouse import Mouse
from rules.outcomes import Outcome
from sheets.hm.forms.table import HarmForm, RecoveryForm
from sheets.hm.views.base import MouseAction


class TakeHarm(MouseAction):
    template = "hm/dialogs/harm.html"
    form_class = HarmForm

    def change(self, action: Action, form: HarmForm) -> Outcome[Mouse]:
        return take_harm(self.sheet, **form.cleaned_data)


class Recover(MouseAction):
    template = "hm/dialogs/recover.html"
    form_class = RecoveryForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"amount": len(self.sheet.harm)}}

    def change(self, action: Action, form: RecoveryForm) -> Outcome[Mouse]:
        return recover(self.sheet, **form.cleaned_data)


class GetOverDefeat(MouseAction):
    def change(self, action: Action, form: Any) -> Outcome[Mouse]:
        return get_over_defeat(self.sheet)
