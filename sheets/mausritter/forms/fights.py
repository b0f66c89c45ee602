from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField
from campaigns.forms import set_choices
from rules.mausritter import wear
from rules.mausritter.attacks import Opening
from rules.mausritter.cards import MOST_DOTS
from rules.mausritter.inventory import Inventory
from rules.mausritter.scores import Stat
from sheets.mausritter.forms.common import OfferForm, attribute_field
from sheets.mausritter.forms.dice import CountOrDiceField


class AttackForm(forms.Form):
    opening = forms.TypedChoiceField(
        choices=[(opening.value, opening.name) for opening in Opening],
        coerce=Opening,
        required=False,
        empty_value=Opening.PLAIN,
    )


class HitForm(forms.Form):
    amount = CountOrDiceField(
        label=_("Amount"), least=1, most=999, help_text=_("A number, or dice such as d6 or 2d6+1.")
    )


class DamageForm(HitForm):
    source = forms.ChoiceField(
        label=_("From"),
        choices=[
            ("attack", _("An attack")),
            ("other", _("A fall or trap: no armour")),
            ("direct", _("Poison or the like: skips HP")),
        ],
        initial="attack",
        required=False,
        widget=forms.RadioSelect,
    )
    attribute = attribute_field(_("Wounds"), initial=Stat.STR.value, required=False)
    own_critical = forms.BooleanField(
        label=_("The attacker has a critical effect of its own"), required=False
    )
    small_scale = forms.BooleanField(
        label=_("The attacker is not of warband scale"), required=False
    )


class UsageForm(OfferForm):
    cards = forms.TypedMultipleChoiceField(
        label=_("Used in the fight"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("One of those is gone or spent. Look it over again.")},
    )

    def __init__(self, *args: Any, inventory: Inventory, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["cards"] = [card.id for card in wear.used_in_fight(inventory)]
        set_choices(self, "cards", [(c.id, c.name) for c in inventory.cards if wear.can_wear(c)])


class RepairForm(OfferForm):
    dots = CountField(label=_("Dots to clear"), least=1, most=MOST_DOTS)
