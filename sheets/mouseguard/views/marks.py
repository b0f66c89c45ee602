"""Points, conditions and ratings, changed by hand."""

from django import forms

from campaigns.door import Action
from rules.mouseguard import edits
from rules.mouseguard.guard import Guard
from rules.outcomes import Outcome
from sheets.mouseguard.forms.marks import NudgeForm
from sheets.mouseguard.views.base import GuardAction


class Nudge(GuardAction):
    form_class = NudgeForm
    quiet = True

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.nudge(self.sheet, **form.cleaned_data)
