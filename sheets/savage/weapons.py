"""Adding, editing and dropping weapons. An edited one that is dropped can be brought back."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.urls import include, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.fields import CountField, NameField
from campaigns.forms import EditingForm
from campaigns.registry import Deletable, Feature
from rules.outcomes import Outcome, Refusal
from rules.savage import corrections
from rules.savage.catalogue.weapons import WEAPONS, Shape, Weapon
from rules.savage.mouse import Mouse
from sheets.documents.fields import LineField
from sheets.savage.base import MouseAction
from sheets.savage.documents import SHEETS
from sheets.savage.fields import DieField, LabelledField, ModifierField


class NewWeaponForm(forms.Form):
    weapon = forms.ChoiceField(
        label=_("Weapon"),
        choices=[(key, each.name) for key, each in WEAPONS.items()],
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose a weapon.")},
    )


class AddWeapon(MouseAction):
    template = "savage/weapons.html#add_dialog"
    form_class = NewWeaponForm

    def change(self, action: Action, form: NewWeaponForm) -> Outcome[Mouse]:
        return corrections.add_weapon(self.sheet, WEAPONS[form.cleaned_data["weapon"]])


class WeaponAction(MouseAction):
    """An action on the weapon that the address names by its place in the mouse's list."""

    @property
    def place(self) -> int:
        return int(self.kwargs["place"])

    @property
    def weapon(self) -> Weapon:
        return self.sheet.weapon(self.place)

    def check(self) -> None:
        """Weapons move up when one is dropped, so a page may be left pointing at another."""
        super().check()
        name = self.weapon.name
        if self.request.POST.get("initial-name", name) != name:
            raise Refusal(gettext("That weapon has been changed meanwhile. Open it again."))


class WeaponForm(EditingForm):
    name = NameField(label=_("Name"))
    shape = LabelledField(Shape, label=_("Drawing"))
    number = CountField(label=_("Damage dice"), most=4)
    die = DieField(label=_("Damage die"))
    range = LineField(label=_("Range"))
    parry = ModifierField(label=_("Parry"), most=3)
    notes = LineField(label=_("Notes"))
    held = forms.BooleanField(label=_("In paw"), required=False)
    adds_strength = forms.BooleanField(label=_("Adds Strength"), required=False)
    shoots = forms.BooleanField(label=_("Uses Shooting"), required=False)
    trademark = forms.BooleanField(label=_("Trademark"), required=False)


class EditWeapon(WeaponAction):
    template = "savage/weapons.html#edit_dialog"
    form_class = WeaponForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.weapon)}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"place": self.place}

    def change(self, action: Action, form: WeaponForm) -> Outcome[Mouse]:
        edited = replace(self.weapon, **form.edits())
        return corrections.edit_weapon(self.sheet, self.place, edited)


class DropWeapon(WeaponAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        if replace(self.weapon, held=True) not in WEAPONS.values():
            contents = {"who": self.member.key, "weapon": asdict(self.weapon)}
            recently_deleted.save_copy(action, "weapon", self.weapon.name, contents)
        return corrections.drop_weapon(self.sheet, self.place)


def _put_back(action: Action, contents: Any) -> None:
    member = SHEETS.find_to_change(action, contents["who"])
    weapon = TypeAdapter(Weapon).validate_python(contents["weapon"])
    member.save(action, *corrections.add_weapon(member.sheet, weapon))


_ROUTES = [
    path("", AddWeapon.as_view(), name="add-weapon"),
    path("<int:place>/", EditWeapon.as_view(), name="weapon"),
    path("<int:place>/drop/", DropWeapon.as_view(), name="drop-weapon"),
]

FEATURE = Feature(
    urls=[path("characters/<slug:slug>/weapons/", include(_ROUTES))],
    wording=["savage/weapons.html"],
    deletables={"weapon": Deletable(_("Weapon"), _put_back, for_players=True)},
)
