from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import set_choices
from rules.mausritter.attacks import Opening
from rules.mausritter.fights.foes import Fate
from rules.mausritter.fights.powers import MOST_SPELL_DICE
from rules.mausritter.scores import Stat
from sheets.mausritter.combat import HitForm
from sheets.mausritter.forms import attribute_field, choices

_OPENINGS = {
    Opening.PLAIN: _("As it is"),
    Opening.IMPAIRED: _("Impaired: d4"),
    Opening.ENHANCED: _("Enhanced: d12"),
}


class BlowForm(forms.Form):
    """An attack by either side. `means` are a mouse's weapons, or a creature's attacks."""

    means = forms.TypedChoiceField(
        label=_("With"),
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("That is no longer there to attack with.")},
    )
    opening = forms.TypedChoiceField(
        label=_("The attack"),
        choices=choices(_OPENINGS),
        coerce=Opening,
        initial=Opening.PLAIN.value,
        required=False,
        empty_value=Opening.PLAIN,
        widget=forms.RadioSelect,
    )
    target = forms.TypedChoiceField(
        coerce=int,
        error_messages={
            "required": _("Choose a target."),
            "invalid_choice": _("That target is no longer in the fight."),
        },
    )

    def __init__(
        self, *args: Any, means: Mapping[int, str], targets: list[int], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        if self.initial.get("means") not in [str(key) for key in means]:
            self.initial["means"] = next(iter(means), None)
        set_choices(self, "means", [(key, capfirst(name)) for key, name in means.items()])
        set_choices(self, "target", [(target, target) for target in targets])


class HarmForm(HitForm):
    attribute = attribute_field(_("Past HP it wounds"), initial=Stat.STR.value, required=False)
    armoured = forms.BooleanField(label=_("Armour counts against it"), required=False)


class PowerForm(forms.Form):
    power = forms.CharField()
    spell_dice = CountField(least=1, most=MOST_SPELL_DICE, required=False)


class StandingForm(forms.Form):
    standing = forms.TypedChoiceField(
        choices=[(fate.value, fate.name) for fate in Fate if fate is not Fate.DEAD], coerce=Fate
    )
