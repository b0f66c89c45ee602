from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import set_choices
from rules.savage import derived
from rules.savage.harm import INCAPACITATED, MOST_DAMAGE, Spot
from rules.savage.mouse import MOST_FATIGUE, Mouse
from sheets.documents.party import Member


class DamageForm(forms.Form):
    amount = CountField(label=_("Amount"), most=MOST_DAMAGE)


class HitForm(DamageForm):
    spot = forms.TypedChoiceField(
        label=_("Where it lands, and the Toughness there"),
        coerce=Spot,
        empty_value=Spot.BODY,
        initial=Spot.BODY,
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, mouse: Mouse) -> None:
        super().__init__(*args)
        labels = {Spot.BODY: _("Body: %(toughness)s")}
        if derived.helm(mouse):
            labels[Spot.HEAD] = _("Helm: %(toughness)s")
        if derived.armour(mouse):
            labels[Spot.BARE] = _("Past the armour: %(toughness)s")
        spots = {
            spot: label % {"toughness": derived.armoured_toughness(mouse, spot)}
            for spot, label in labels.items()
        }
        set_choices(self, "spot", spots)


class HealingForm(forms.Form):
    healer = forms.ChoiceField(
        label=_("How?"),
        widget=forms.RadioSelect,
        error_messages={
            "required": _("There is no rest in a fight. Choose a healer."),
            "invalid_choice": _("That mouse cannot tend a wound just now."),
        },
    )

    def __init__(self, *args: Any, healers: list[Member[Mouse]], may_rest: bool) -> None:
        super().__init__(*args)
        self.fields["healer"].required = not may_rest
        self.initial["healer"] = ""
        tending = [(it.key, _("Healing by %(name)s") % {"name": it.name}) for it in healers]
        set_choices(self, "healer", [("", _("Rest: a Vigor roll"))] * may_rest + tending)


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
