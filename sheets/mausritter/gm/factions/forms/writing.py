"""Writing factions and their goals."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField, TextField
from campaigns.forms import EditingForm, set_choices
from campaigns.models import NAME_LENGTH
from rules.mausritter.factions.examples import EXAMPLES
from rules.mausritter.factions.goals import LENGTHS
from sheets.mausritter.gm.factions.models import Faction

NOTE_LENGTH = 1000


def _length_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Marks needed"),
        choices=[(length, length) for length in LENGTHS],
        coerce=int,
        initial=3,
        widget=forms.RadioSelect,
    )


class LinesField(TextField):
    """A name on each line."""

    def clean(self, value: Any) -> list[str]:
        lines = [" ".join(line.split()) for line in super().clean(value).splitlines()]
        if any(len(line) > NAME_LENGTH for line in lines):
            raise ValidationError(_("Keep each line to %(most)s letters.") % {"most": NAME_LENGTH})
        return [line for line in lines if line]


class ExamplesForm(forms.Form):
    examples = forms.MultipleChoiceField(
        label=_("Three or four make a lively map"),
        choices=[(key, example.name) for key, example in EXAMPLES.items()],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one, or write your own.")},
    )


class FactionForm(EditingForm):
    name = NameField(label=_("Name"))
    resources = LinesField(
        label=_("Resources"),
        help_text=_("One on each line. With three, it can field a warband."),
        required=False,
        max_length=NOTE_LENGTH,
        widget=forms.Textarea({"rows": 4}),
    )
    note = TextField(
        label=_("Note"), required=False, max_length=NOTE_LENGTH, widget=forms.Textarea({"rows": 2})
    )


class NewFactionForm(FactionForm):
    goal = NameField(label=_("First goal"), required=False)
    needed = _length_field()


class NewGoalForm(forms.Form):
    name = NameField(label=_("Goal"))
    needed = _length_field()


class GoalForm(EditingForm, NewGoalForm):
    marked = CountField(label=_("Marks so far"), most=max(LENGTHS))


class RewardForm(forms.Form):
    gained = NameField(label=_("The resource that it gains"))
    lost = forms.ChoiceField(label=_("A rival loses"), required=False)
    left = NameField(
        label=_("Or it only changes, into"),
        help_text=_("Leave this empty to remove the rival’s resource."),
        required=False,
    )

    def __init__(self, *args: Any, rivals: Iterable[Faction], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        groups = [
            (rival.name, [(f"{rival.pk}:{name}", name) for name in rival.resources])
            for rival in rivals
            if rival.resources
        ]
        set_choices(self, "lost", [("", _("Nothing")), *groups])

    def clean_left(self) -> str:
        left: str = self.cleaned_data["left"]
        if left and not self.cleaned_data.get("lost"):
            raise ValidationError(_("Choose which of a rival’s resources changes."))
        return left

    def loss(self) -> tuple[int, str] | None:
        """The rival's id, and its resource."""
        rival, _colon, resource = self.cleaned_data["lost"].partition(":")
        return (int(rival), resource) if rival else None
