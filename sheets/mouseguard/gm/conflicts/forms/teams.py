"""Drawing up the two sides."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm, set_choices
from rules.documents import TEXT_LENGTH
from rules.mouseguard.conflicts import muster
from rules.mouseguard.conflicts.kinds import Kind
from rules.mouseguard.conflicts.teams import (
    MOST_DISPOSITION,
    MOST_MEMBERS,
    MOST_RATING,
    Member,
    Team,
)
from rules.mouseguard.guard import Guard


def _goal(label: Any) -> NameField:
    return NameField(label=label, max_length=TEXT_LENGTH, required=False)


class MiceForm(forms.Form):
    mice = forms.MultipleChoiceField(
        label=_("Who takes part"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one mouse.")},
    )

    def __init__(self, *args: Any, mice: Mapping[str, Guard], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.free = mice
        set_choices(self, "mice", {who: guard.name for who, guard in mice.items()})
        self.initial["mice"] = list(mice)[:MOST_MEMBERS]

    def clean_mice(self) -> dict[str, Guard]:
        return {who: guard for who, guard in self.free.items() if who in self.cleaned_data["mice"]}


class FoesForm(forms.Form):
    name = NameField(label=_("Opponent"))
    rating = CountField(label=_("Nature or skill"), least=1, most=MOST_RATING, initial=4)
    number = CountField(label=_("How many"), least=1, most=MOST_MEMBERS, initial=1)

    def foes(self) -> tuple[Member, ...]:
        data = self.cleaned_data
        return muster.foes(data["name"], data["rating"], data["number"])


class BeginForm(MiceForm, FoesForm):
    kind = forms.TypedChoiceField(
        label=_("Kind of conflict"),
        choices=[(kind.value, kind.label) for kind in Kind],
        coerce=Kind,
        initial=Kind.FIGHT.value,
        widget=forms.RadioSelect,
    )
    goal = _goal(_("The patrol’s goal"))
    their_goal = _goal(_("The opponent’s goal"))

    def opposition(self) -> Team:
        return Team(self.cleaned_data["name"], self.cleaned_data["their_goal"], self.foes())


class GoalForm(forms.Form):
    goal = _goal(_("Goal"))


class CorrectionForm(EditingForm):
    now = CountField(label=_("Disposition now"), most=MOST_DISPOSITION)
    start = CountField(label=_("At the start"), least=1, most=MOST_DISPOSITION)
