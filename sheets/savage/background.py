"""A mouse's name, craft, looks and history. Creation asks for the same fields."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import NameField
from campaigns.forms import EditingForm, set_choices
from campaigns.registry import Feature
from rules.outcomes import Outcome
from rules.savage.background import CRAFTS, Cloak, Fur
from rules.savage.corrections import correct
from rules.savage.mouse import Mouse
from sheets.documents.fields import LineField
from sheets.documents.views import Renaming
from sheets.savage.base import MouseAction
from sheets.savage.fields import LabelledField


class BackgroundForm(forms.Form):
    name = NameField(label=_("Name"))
    craft = forms.ChoiceField(label=_("Craft"), choices=[(each, each) for each in CRAFTS])
    fur = LabelledField(Fur, label=_("Fur"))
    cloak = LabelledField(Cloak, label=_("Cloak"))
    hometown = LineField(label=_("Hometown"))
    personality = LineField(label=_("Personality"), help_text=_("Two or three words."))
    ally = LineField(label=_("Ally"), help_text=_("Who would come if you called?"))
    enemy = LineField(label=_("Enemy"), help_text=_("Who wishes you ill?"))


class DetailsForm(EditingForm, BackgroundForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A file may bring a craft that is not listed.
        crafts = dict.fromkeys((*CRAFTS, self.initial["craft"]))
        set_choices(self, "craft", [(each, each) for each in crafts])


class EditDetails(MouseAction, Renaming[Mouse]):
    template = "savage/background.html#details_dialog"
    form_class = DetailsForm

    def form_options(self) -> dict[str, Any]:
        return {"initial": asdict(self.sheet.background) | {"name": self.sheet.name}}

    def change(self, action: Action, form: DetailsForm) -> Outcome[Mouse]:
        edits = form.edits()
        name = edits.pop("name", self.sheet.name)
        background = replace(self.sheet.background, **edits)
        return correct(self.sheet, replace(self.sheet, name=name, background=background))


FEATURE = Feature(
    urls=[path("characters/<slug:slug>/details/", EditDetails.as_view(), name="details")]
)
