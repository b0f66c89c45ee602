"""Points, conditions and ratings, changed by hand."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.door import Action
from rules.mouseguard import edits
from rules.mouseguard.guard import Guard
from rules.mouseguard.skills import Ability
from rules.outcomes import Outcome
from sheets.mouseguard.forms.marks import ConditionForm, NatureForm, NudgeForm, RatingForm
from sheets.mouseguard.views.base import GuardAction


class Nudge(GuardAction):
    form_class = NudgeForm
    quiet = True

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.nudge(self.sheet, **form.cleaned_data)


class SetCondition(GuardAction):
    form_class = ConditionForm
    quiet = True

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.set_condition(self.sheet, **form.cleaned_data)


class EditRating(GuardAction):
    template = "mouseguard/dialogs/rating.html"

    def form(self, data: QueryDict | None) -> RatingForm:
        form_class = NatureForm if self.rated == Ability.NATURE else RatingForm
        initial = asdict(self.sheet.record(self.rated)) | {"now": self.sheet.nature}
        return form_class(data, initial=initial)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"key": self.rated}

    def change(self, action: Action, form: RatingForm) -> Outcome[Guard]:
        return edits.set_rating(self.sheet, self.rated, **form.edits())
