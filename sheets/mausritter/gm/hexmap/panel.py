"""The panel that shows the chosen hex, and rerolling, editing and writing notes on it."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.door import Action
from campaigns.fields import NameField, TextField
from campaigns.forms import EditingForm, set_choices
from campaigns.merging import merge
from campaigns.registry import Feature
from rules.mausritter.hexcrawl.contents import Part, reroll
from rules.mausritter.hexcrawl.terrain import watches_to_enter
from rules.mausritter.time.calendar import Setting
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.forms import choices
from sheets.mausritter.gm.clock.models import clock_of
from sheets.mausritter.gm.hexmap.base import HEX_URL, HexAction, SpotAction
from sheets.mausritter.gm.hexmap.growing import add_settlement
from sheets.mausritter.gm.hexmap.models import (
    LANDMARK_LENGTH,
    TERRAIN_NAMES,
    TEXT_LENGTH,
    encounter_tables,
    hexes,
)
from sheets.mausritter.gm.hexmap.travelling import follow_edit
from sheets.mausritter.gm.lore.kinds import SORTS
from sheets.mausritter.gm.lore.models import RollTable


class HexPanel(SpotAction):
    """Each viewer chooses a different hex, so this is fetched and is not a region."""

    template = "mausritter/gm/hexmap/panel.html#panel"
    gm_only = False
    http_method_names = ["get"]

    def context(self, form: forms.Form) -> dict[str, Any]:
        hex = self.find_hex()
        if hex is None:
            return {"label": self.spot.label, "hex": None}
        party = hexes(self.state.campaign).filter(has_party=True).first()
        clock = clock_of(self.state.campaign) if hex.has_party else None
        return {
            "label": self.spot.label,
            "hex": hex,
            "inside": clock.place if clock and clock.setting != Setting.WILD else None,
            "pins": hex.pins if self.seat.is_gm else hex.pins.filter(known=True),
            "watches": watches_to_enter(difficult=hex.difficult),
            "is_next": party is not None and self.spot in party.spot.neighbours,
            "enterable": [kind for kind, sort in SORTS.items() if sort.setting and hex.has_party],
        }


class RerollForm(forms.Form):
    """With no part named, the whole hex is rolled."""

    part = forms.TypedChoiceField(
        choices=[(part.value, part.name) for part in Part], coerce=Part, required=False
    )


@dataclass(frozen=True)
class HexRolled(Event):
    kind = "hex_rolled"

    label: str
    results: list[str]
    faces: list[int]


class RerollHex(HexAction):
    form_class = RerollForm

    def perform(self, action: Action, form: RerollForm) -> None:
        hex, part = self.hex, form.cleaned_data["part"]
        parts = [part] if part else list(Part)
        hex.contents = reroll(hex.contents, parts, action.dice)
        action.save(hex, hex.thing)
        shown = {
            Part.TERRAIN: hex.get_terrain_display(),
            Part.LANDMARK: hex.landmark,
            Part.DETAIL: hex.detail,
        }
        results, faces = [shown[part] for part in parts], action.dice.rolled
        action.log(*in_secret(HexRolled(label=hex.label, results=results, faces=faces)))
        follow_edit(action, hex)
        if Part.DETAIL in parts:
            add_settlement(action, hex)


def _paragraph(label: Any, rows: int = 3, **options: Any) -> TextField:
    widget = forms.Textarea({"rows": rows})
    return TextField(label=label, required=False, max_length=TEXT_LENGTH, widget=widget, **options)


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


@dataclass(frozen=True)
class HexEdited(Event):
    kind = "hex_edited"

    label: str


class EditHex(HexAction):
    template = "mausritter/gm/hexmap/panel.html#edit_dialog"
    form_class = HexForm
    quiet = True

    def form_options(self) -> dict[str, Any]:
        table = self.hex.table
        initial = self.hex.columns() | {"encounters_id": table and table.pk}
        return {"initial": initial, "tables": encounter_tables(self.hex.campaign_id)}

    def perform(self, action: Action, form: HexForm) -> None:
        form.write(self.hex)
        action.save(self.hex, self.hex.thing)
        if action.recorded:
            action.log(*in_secret(HexEdited(label=self.hex.label)))
            follow_edit(action, self.hex)


class NoteForm(forms.Form):
    note = _paragraph(
        _("Shared note"),
        rows=6,
        help_text=_("Anyone who can see this hex can write here."),
    )
    # The note as it stood when the dialog opened, to merge with what others have written since.
    base = TextField(required=False, max_length=TEXT_LENGTH, widget=forms.HiddenInput)


@dataclass(frozen=True)
class HexNoted(Event):
    kind = "hex_noted"

    who: str
    label: str


class WriteNote(HexAction):
    template = "mausritter/gm/hexmap/panel.html#note_dialog"
    form_class = NoteForm
    gm_only = False
    quiet = True
    refusal_field = "note"

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"note": self.hex.note, "base": self.hex.note}}

    def perform(self, action: Action, form: NoteForm) -> None:
        hex = self.hex
        note = merge(form.cleaned_data["base"], form.cleaned_data["note"], hex.note)
        if len(note) > TEXT_LENGTH:
            too_long = _("With what others have just added, that is over %(most)s characters.")
            raise Refusal(too_long % {"most": f"{TEXT_LENGTH:,}"})
        if note != hex.note:
            hex.note = note
            action.save(hex, hex.note_thing)
            noted = HexNoted(who=action.seat.name, label=hex.label)
            action.log(*[noted] if hex.revealed else in_secret(noted))


FEATURE = Feature(
    urls=[
        path(HEX_URL, HexPanel.as_view(), name="hex"),
        path(f"{HEX_URL}roll/", RerollHex.as_view(), name="hex-roll"),
        path(f"{HEX_URL}edit/", EditHex.as_view(), name="hex-edit"),
        path(f"{HEX_URL}note/", WriteNote.as_view(), name="hex-note"),
    ],
    wording=["mausritter/gm/hexmap/panel.html"],
)
