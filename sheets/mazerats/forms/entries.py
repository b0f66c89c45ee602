"""What the sheet lists, and who it is of."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField, TextField
from campaigns.forms import EditingForm
from rules.documents import TEXT_LENGTH
from rules.mazerats.adventurer import Adventurer
from sheets.documents.fields import LineField
from sheets.mazerats import labels
from sheets.mazerats.forms.base import SheetForm
from sheets.mazerats.forms.fields import PartsField, entry_field, face_field, key_field


class DetailsForm(EditingForm, SheetForm):
    name = NameField(label=_("Name"))
    profession = LineField(label=_("Profession"))
    looks = TextField(label=_("Looks"), required=False, max_length=TEXT_LENGTH)
    face = face_field()


class NamedForm(EditingForm, SheetForm):
    name = LineField(label=_("Name"), required=True)


class WithPartsForm(NamedForm):
    parts = PartsField(label=_("It uses"))


class ItemForm(WithPartsForm):
    kind = key_field(labels.KINDS, label=_("Kind"), widget=forms.Select)
    note = LineField(label=_("Note"))
    stat = key_field(labels.STATS, label=_("Attacks with"))

    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {"proficiency": entry_field(sheet.proficiencies, _("None"), label=_("Proficiency"))}


class ProficiencyForm(WithPartsForm):
    mastered = forms.BooleanField(label=_("Mastered: it succeeds on 1–4"), required=False)


class SlotForm(EditingForm, SheetForm):
    spell = LineField(label=_("Spell"))
