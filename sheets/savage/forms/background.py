from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField
from campaigns.forms import EditingForm, set_choices
from rules.savage.background import CRAFTS, Cloak, Fur
from sheets.documents.fields import LineField
from sheets.savage.forms.fields import NamedField


class BackgroundForm(forms.Form):
    name = NameField(label=_("Name"))
    craft = forms.ChoiceField(label=_("Craft"), choices=[(each, each) for each in CRAFTS])
    fur = NamedField(Fur, label=_("Fur"))
    cloak = NamedField(Cloak, label=_("Cloak"))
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
