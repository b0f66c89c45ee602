"""The sheet and the party's cards, and changing points, conditions and ratings by hand."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import CountField
from campaigns.forms import EditingForm, SwitchForm
from campaigns.registry import Feature
from rules.mouseguard import edits
from rules.mouseguard.conditions import Condition
from rules.mouseguard.edits import POINTS
from rules.mouseguard.guard import Guard
from rules.mouseguard.ratings import TOP_NATURE, TOP_RATING
from rules.mouseguard.skills import Ability
from rules.outcomes import Outcome
from sheets.documents.views import PartyRegion, SheetRegion
from sheets.mouseguard.base import GuardAction
from sheets.mouseguard.store import SHEETS


class GuardSheet(SheetRegion):
    sheets = SHEETS
    template = "mouseguard/sheet.html#guard_sheet"


class PatrolCards(PartyRegion):
    sheets = SHEETS
    template = "mouseguard/party.html#cards"


class NudgeForm(forms.Form):
    points = forms.ChoiceField(choices=[(each, each) for each in POINTS])
    by = forms.TypedChoiceField(choices=[(-1, ""), (1, "")], coerce=int)


class Nudge(GuardAction):
    """One more or one fewer Fate, Persona or check."""

    form_class = NudgeForm
    quiet = True

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.nudge(self.sheet, **form.cleaned_data)


class ConditionForm(SwitchForm):
    condition = forms.TypedChoiceField(
        choices=[(each, each.label) for each in Condition], coerce=Condition
    )


class SetCondition(GuardAction):
    form_class = ConditionForm
    quiet = True

    def change(self, action: Action, form: forms.Form) -> Outcome[Guard]:
        return edits.set_condition(self.sheet, **form.cleaned_data)


class RatingForm(EditingForm):
    value = CountField(label=_("Rating"), most=TOP_RATING)
    passes = CountField(label=_("Passes"), most=TOP_RATING)
    fails = CountField(label=_("Fails"), most=TOP_RATING)


class NatureForm(RatingForm):
    value = CountField(label=_("Maximum"), most=TOP_NATURE)
    now = CountField(label=_("After tax"), most=TOP_NATURE)
    field_order = ["now"]


class EditRating(GuardAction):
    template = "mouseguard/sheet.html#rating_dialog"

    def form(self, data: QueryDict | None) -> RatingForm:
        form_class = NatureForm if self.rated == Ability.NATURE else RatingForm
        initial = asdict(self.sheet.record(self.rated)) | {"now": self.sheet.nature}
        return form_class(data, initial=initial)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"key": self.rated}

    def change(self, action: Action, form: RatingForm) -> Outcome[Guard]:
        return edits.set_rating(self.sheet, self.rated, **form.edits())


FEATURE = Feature(
    urls=[
        path("characters/<slug:slug>/points/", Nudge.as_view(), name="nudge"),
        path("characters/<slug:slug>/conditions/", SetCondition.as_view(), name="condition"),
        path("characters/<slug:slug>/ratings/<slug:key>/", EditRating.as_view(), name="rating"),
    ],
    regions=[GuardSheet(), PatrolCards()],
    wording=["mouseguard/sheet.html"],
    places={"sheet-more": "mouseguard/sheet.html#more_choices"},
)
