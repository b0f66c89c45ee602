from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.outcomes import Outcome, Refusal
from rules.savage import corrections
from rules.savage.catalogue.weapons import WEAPONS
from rules.savage.mouse import Mouse
from sheets.savage import dropped
from sheets.savage.forms.weapons import NewWeaponForm, WeaponForm
from sheets.savage.views.base import MouseAction


class AddWeapon(MouseAction):
    template = "savage/dialogs/new_weapon.html"
    form_class = NewWeaponForm

    def change(self, action: Action, form: NewWeaponForm) -> Outcome[Mouse]:
        return corrections.add_weapon(self.sheet, WEAPONS[form.cleaned_data["weapon"]])


class OnAWeapon(MouseAction):
    def check(self) -> None:
        """Weapons move up when one is dropped, so a page may be left pointing at another."""
        super().check()
        name = self.sheet.weapon(self.kwargs["place"]).name
        if self.request.POST.get("initial-name", name) != name:
            raise Refusal(_("That weapon has been changed meanwhile. Open it again."))


class EditWeapon(OnAWeapon):
    template = "savage/dialogs/weapon.html"
    form_class = WeaponForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.sheet.weapon(self.kwargs["place"]))}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"place": self.kwargs["place"]}

    def change(self, action: Action, form: WeaponForm) -> Outcome[Mouse]:
        place = self.kwargs["place"]
        edited = replace(self.sheet.weapon(place), **form.edits())
        return corrections.edit_weapon(self.sheet, place, edited)


class DropWeapon(OnAWeapon):
    def change(self, action: Action, form: forms.Form) -> Outcome[Mouse]:
        dropped.keep(action, self.member, self.sheet.weapon(self.kwargs["place"]))
        return corrections.drop_weapon(self.sheet, self.kwargs["place"])
