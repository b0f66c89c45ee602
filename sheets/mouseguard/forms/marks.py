"""Points, conditions and ratings, changed by hand."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import EditingForm, SwitchForm
from rules.mouseguard.conditions import Condition
from rules.mouseguard.edits import POINTS
from rules.mouseguard.ratings import TOP_NATURE, TOP_RATING


class NudgeForm(forms.Form):
    points = forms.ChoiceField(choices=[(each, each) for each in POINTS])
    by = forms.TypedChoiceField(choices=[(-1, ""), (1, "")], coerce=int)


class ConditionForm(SwitchForm):
    condition = forms.TypedChoiceField(
        choices=[(each, each.label) for each in Condition], coerce=Condition
    )


class RatingForm(EditingForm):
    value = CountField(label=_("Rating"), most=TOP_RATING)
    passes = CountField(label=_("Passes"), most=TOP_RATING)
    fails = CountField(label=_("Fails"), most=TOP_RATING)


class NatureForm(RatingForm):
    value = CountField(label=_("Maximum"), most=TOP_NATURE)
    now = CountField(label=_("After tax"), most=TOP_NATURE)
    field_order = ["now"]
