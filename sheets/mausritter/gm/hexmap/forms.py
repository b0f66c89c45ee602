from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.fields import NameField, TextField
from campaigns.forms import EditingForm, set_choices
from rules.mausritter.hexcrawl.contents import Part
from rules.mausritter.hexcrawl.grid import Side
from sheets.mausritter.forms import choices
from sheets.mausritter.gm.hexmap.models import LANDMARK_LENGTH, TERRAIN_NAMES, TEXT_LENGTH
from sheets.mausritter.gm.lore.models import Lore, RollTable

SIDE_NAMES = {
    Side.NORTH: _("North"),
    Side.EAST: _("East"),
    Side.SOUTH: _("South"),
    Side.WEST: _("West"),
}
# What can be rolled straight on to a hex.
LOCAL_KINDS = (Lore.Kind.SETTLEMENT, Lore.Kind.SITE, Lore.Kind.PERSON)


def _paragraph(label: Any, rows: int = 3, **options: Any) -> TextField:
    widget = forms.Textarea({"rows": rows})
    return TextField(label=label, required=False, max_length=TEXT_LENGTH, widget=widget, **options)


class LandForm(forms.Form):
    blank = forms.BooleanField(label=_("Leave them blank, to fill in by hand"), required=False)


class EdgeForm(LandForm):
    side = forms.TypedChoiceField(
        label=_("Along which edge?"),
        choices=choices(SIDE_NAMES),
        coerce=Side,
        initial=Side.NORTH.value,
        widget=forms.RadioSelect,
    )


class RerollForm(forms.Form):
    """With no part named, the whole hex is rolled."""

    part = forms.TypedChoiceField(
        choices=[(part.value, part.name) for part in Part], coerce=Part, required=False
    )


class HexForm(EditingForm):
    terrain = forms.ChoiceField(
        label=_("Terrain"), choices=choices(TERRAIN_NAMES), widget=forms.RadioSelect
    )
    difficult = forms.BooleanField(label=_("Difficult: two Watches to enter"), required=False)
    landmark = NameField(label=_("Landmark"), required=False, max_length=LANDMARK_LENGTH)
    detail = _paragraph(_("Detail"))
    secret = _paragraph(_("Secret"))
    encounters_id = forms.TypedChoiceField(
        label=_("Encounters"), coerce=int, empty_value=None, required=False
    )

    def __init__(self, *args: Any, tables: QuerySet[RollTable], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        usual = ("", _("The usual table for the wild"))
        set_choices(self, "encounters_id", [usual, *tables.values_list("pk", "name")])


class NoteForm(forms.Form):
    note = _paragraph(
        _("Shared note"), rows=6, help_text=_("Anyone who can see this hex can write here.")
    )
    # The note as it stood when the dialog opened, to merge with what others have written since.
    base = TextField(required=False, max_length=TEXT_LENGTH, widget=forms.HiddenInput)


class PinForm(forms.Form):
    lore = forms.TypedChoiceField(
        label=_("Or pin one that you have"),
        coerce=int,
        error_messages={
            "required": _("Choose what to pin."),
            "invalid_choice": _("That one is no longer there to pin."),
        },
    )

    def __init__(self, *args: Any, options: list[tuple[int, str]], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.has_options = bool(options)
        set_choices(self, "lore", options)


class RollPinForm(forms.Form):
    kind = forms.TypedChoiceField(
        choices=[(kind.value, kind.label) for kind in LOCAL_KINDS], coerce=Lore.Kind
    )
