"""Opposed saves and luck rolls."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import set_choices
from rules.mausritter.saves import Edge
from rules.mausritter.scores import HIGHEST_SCORE
from sheets.mausritter.forms.common import attribute_field, holder_choices
from sheets.mausritter.holders import Member


class OpposeForm(forms.Form):
    """Against someone in the party, or else against a score that the GM names."""

    rival = forms.TypedChoiceField(
        label=_("Against"), coerce=int, required=False, empty_value=None, widget=forms.RadioSelect
    )
    attribute = attribute_field(_("They roll against"), required=False)
    score = CountField(label=_("Their score"), least=1, most=HIGHEST_SCORE, required=False)
    edge = forms.TypedChoiceField(
        label=_("Your roll"),
        choices=[
            ("", _("As it is")),
            ("advantage", _("Advantage")),
            ("disadvantage", _("Disadvantage")),
        ],
        coerce=Edge,
        required=False,
        empty_value=Edge.NONE,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, rivals: list[Member], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        set_choices(self, "rival", [("", _("Someone else")), *holder_choices(rivals)])

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("rival"):
            self.errors.pop("score", None)
        elif "score" in data and data["score"] is None:
            self.add_error("score", _("Enter the score that they roll against."))


class LuckForm(forms.Form):
    chance = forms.TypedChoiceField(
        label=_("The chance"),
        choices=[(chance, f"{chance} in 6") for chance in range(1, 6)],
        coerce=int,
        initial=3,
        widget=forms.RadioSelect,
    )
    purpose = NameField(label=_("Of what (optional)"), required=False)
