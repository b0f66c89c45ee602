from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm
from rules.savage.catalogue.weapons import WEAPONS, Shape
from sheets.documents.fields import LineField
from sheets.savage.forms.fields import DieField, ModifierField, NamedField


class NewWeaponForm(forms.Form):
    weapon = forms.ChoiceField(
        label=_("Weapon"),
        choices=[(key, each.name) for key, each in WEAPONS.items()],
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose a weapon.")},
    )


class WeaponForm(EditingForm):
    name = NameField(label=_("Name"))
    shape = NamedField(Shape, label=_("Drawing"))
    number = CountField(label=_("Damage dice"), most=4)
    die = DieField(label=_("Damage die"))
    range = LineField(label=_("Range"))
    parry = ModifierField(label=_("Parry"), most=3)
    notes = LineField(label=_("Notes"))
    held = forms.BooleanField(label=_("In paw"), required=False)
    adds_strength = forms.BooleanField(label=_("Adds Strength"), required=False)
    shoots = forms.BooleanField(label=_("Uses Shooting"), required=False)
    trademark = forms.BooleanField(label=_("Trademark"), required=False)
