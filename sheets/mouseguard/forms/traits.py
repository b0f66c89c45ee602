"""Traits and wises: gaining one, correcting one, and what a wise's marks buy."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditingForm, set_choices
from rules.mouseguard.skills import SKILLS
from rules.mouseguard.traits import TOP_LEVEL
from rules.mouseguard.wises import WiseMark
from sheets.documents.fields import LineField
from sheets.documents.party import Named
from sheets.mouseguard.forms.fields import radios


class GainForm(forms.Form):
    name = LineField(label=_("Name"), required=True, suggestions="suggestions")
    instead_of = radios(label=_("In place of"), initial="", required=False)

    def __init__(self, *args: Any, held: Sequence[Named], most: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        room = {"": _("None")} if len(held) < most else {}
        set_choices(self, "instead_of", room | {each.name: each.name for each in held})


class TraitForm(EditingForm):
    name = LineField(label=_("Name"), required=True)
    level = radios([(n, n) for n in range(1, TOP_LEVEL + 1)], label=_("Level"), coerce=int)
    spent = forms.BooleanField(label=_("Used this session"), required=False)
    charged = forms.BooleanField(label=_("Raised for this session"), required=False)


class WiseForm(EditingForm):
    name = LineField(label=_("Name"), required=True)
    marks = forms.MultipleChoiceField(
        label=_("Marks"),
        choices=[(mark, mark.title()) for mark in WiseMark],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def clean_marks(self) -> tuple[WiseMark, ...]:
        return tuple(mark for mark in WiseMark if mark in self.cleaned_data["marks"])


class RewardForm(forms.Form):
    reward = radios(
        [("pass", _("A pass")), ("fail", _("A fail")), ("wise", _("Another wise"))],
        label=_("Trade its marks for"),
        initial="pass",
    )
    skill = forms.ChoiceField(
        label=_("In a skill that it bears on"),
        choices=[("", ""), *((key, skill.name) for key, skill in SKILLS.items())],
        required=False,
    )
    wise = LineField(label=_("The new wise"))

    def clean_skill(self) -> str:
        skill: str = self.cleaned_data["skill"]
        if not skill and self.cleaned_data.get("reward") != "wise" and "preview" not in self.data:
            raise forms.ValidationError(_("Choose a skill."))
        return skill
