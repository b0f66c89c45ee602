from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField, TextField
from campaigns.forms import EditingForm
from rules.mausritter.lore.generators import NAME, Part, Result
from rules.mausritter.lore.lines import ENTRY_LENGTH, MOST_FACES, Listing
from rules.mausritter.lore.pasted.reading import Reading, read_table
from rules.mausritter.time.calendar import Season
from rules.outcomes import Refusal
from sheets.mausritter.gm.lore.models import Lore, RollTable, Room

PART_LENGTH = 300
ROOM_LENGTH = 1000


def _box(rows: int) -> forms.Textarea:
    return forms.Textarea(attrs={"rows": rows})


class RollForm(forms.Form):
    kind = forms.ChoiceField(choices=Lore.Kind.choices)
    mixed = forms.BooleanField(required=False)
    season = forms.TypedChoiceField(
        choices=[(season.value, season.name) for season in Season],
        coerce=Season,
        required=False,
        empty_value=None,
    )


class PartForm(EditingForm):
    """Its one field is a choice of `face` if other parts depend on that, and otherwise `text`."""

    def __init__(self, *args: Any, part: Part, result: Result, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if part.options:
            self.fields["face"] = forms.TypedChoiceField(
                label=part.label,
                choices=[(low, text) for (low, _high), text in part.options.rows.items()],
                initial=next(low for low, high in part.options.rows if low <= result.face <= high),
                coerce=int,
                widget=forms.RadioSelect,
            )
        elif part.key == NAME:
            self.fields["text"] = NameField(label=part.label, initial=result.text)
        else:
            self.fields["text"] = TextField(
                label=part.label, initial=result.text, max_length=PART_LENGTH
            )
        for field in self.fields.values():
            field.show_hidden_initial = True


class RoomForm(EditingForm):
    type = forms.ChoiceField(label=_("Type"), choices=Room.Type.choices, widget=forms.RadioSelect)
    feature = TextField(label=_("What is here"), max_length=ROOM_LENGTH, widget=_box(3))
    creature = TextField(label=_("Creature, if any"), required=False, max_length=ENTRY_LENGTH)
    treasure = forms.BooleanField(label=_("There is treasure"), required=False)


class TableForm(EditingForm):
    name = NameField(label=_("Name"))
    kind = forms.ChoiceField(
        label=_("A table of"),
        choices=RollTable.Kind.choices,
        initial=RollTable.Kind.OTHER,
        widget=forms.RadioSelect,
    )
    entries = TextField(
        label=_("Entries"),
        help_text=_(
            "One to a line, or pasted from a PDF, a spreadsheet or a web page. "
            "“1-3 Rats” takes three faces."
        ),
        max_length=2 * MOST_FACES * ENTRY_LENGTH,
        widget=_box(9),
    )

    def __init__(self, *args: Any, of_a_site: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if of_a_site:
            del self.fields["kind"]

    def clean_entries(self) -> Listing:
        try:
            return self._read(self.cleaned_data["entries"]).listing
        except Refusal as refusal:
            raise ValidationError(str(refusal)) from refusal

    def understood(self) -> Reading | Refusal | None:
        """What the entries come to as they stand. None while there are none."""
        text = self["entries"].value() or ""
        try:
            return self._read(self.fields["entries"].clean(text))
        except ValidationError as error:
            return Refusal(error.messages[0]) if text.strip() else None
        except Refusal as refusal:
            return refusal

    def _read(self, entries: str) -> Reading:
        return read_table(entries, name=self["name"].value() or "")


class StarterForm(forms.Form):
    kind = forms.ChoiceField(
        choices=[(kind, kind) for kind in (RollTable.Kind.ENCOUNTERS, RollTable.Kind.RUMOURS)]
    )


class TellForm(forms.Form):
    text = TextField(
        label=_("What the players read"),
        help_text=_("Reword it as you like. They see nothing else of the table."),
        max_length=ROOM_LENGTH,
        widget=_box(3),
    )
