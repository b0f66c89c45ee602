from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import set_choices
from rules.savage.harm import INCAPACITATED, MOST_DAMAGE
from rules.savage.mouse import MOST_FATIGUE, Mouse
from sheets.documents.party import Member


class DamageForm(forms.Form):
    amount = CountField(label=_("Amount"), most=MOST_DAMAGE)


class HitForm(DamageForm):
    past_armour = forms.BooleanField(label=_("It gets past the armour"), required=False)


class HealingForm(forms.Form):
    healer = forms.ChoiceField(label=_("How?"), required=False, widget=forms.RadioSelect)

    def __init__(self, *args: Any, healers: list[Member[Mouse]]) -> None:
        super().__init__(*args)
        self.initial["healer"] = ""
        tending = [(it.key, _("Healing by %(name)s") % {"name": it.name}) for it in healers]
        set_choices(self, "healer", [("", _("Rest: a Vigor roll")), *tending])


class MarksForm(forms.Form):
    """A tap sends one of these. It says which way, so that two taps at once do not cancel."""

    wounds = CountField(most=INCAPACITATED, required=False)
    shaken = forms.NullBooleanField()
    fatigue = CountField(most=MOST_FATIGUE, required=False)
    berserk = forms.NullBooleanField()
    joker = forms.NullBooleanField()

    def sent(self, *names: str) -> dict[str, Any]:
        marks = self.cleaned_data
        return {name: marks[name] for name in names if marks[name] is not None}
