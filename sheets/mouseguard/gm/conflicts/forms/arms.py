from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditingForm, set_choices
from rules.mouseguard.conflicts.kinds import Kind
from rules.mouseguard.conflicts.teams import Member
from rules.mouseguard.conflicts.weapons import ARMOUR, WEAPONS, Weapon, weapons_of
from sheets.mouseguard.gm.conflicts.forms.actions import move_field


class ArmsForm(EditingForm):
    weapon = forms.ChoiceField(label=_("Weapon"), required=False, widget=forms.RadioSelect)
    armour = forms.ChoiceField(label=_("Armour"), required=False, widget=forms.RadioSelect)
    favoured = move_field(label=_("It helps with"), required=False, empty_value=None)

    def __init__(self, data: QueryDict | None, kind: Kind, member: Member) -> None:
        held = {"weapon": member.weapon, "armour": member.armour, "favoured": member.favoured}
        super().__init__(data, initial=held)
        offered = {"weapon": weapons_of(kind.arsenal), "armour": ARMOUR if kind.is_armed else ()}
        for name, arms in offered.items():
            kept = {arm.key: arm.name for arm in arms if arm.thing_name not in member.lost}
            set_choices(self, name, {"": _("None"), **kept})

    def chosen(self, name: str) -> Weapon | None:
        return WEAPONS.get(self[name].value())
