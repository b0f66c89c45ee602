"""What is in a hex, and who may see it."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.door import Action
from campaigns.merging import merge
from rules.mausritter.hexcrawl.contents import Part, reroll
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.hexmap import growing, travelling
from sheets.mausritter.gm.hexmap.forms import HexForm, NoteForm, RerollForm
from sheets.mausritter.gm.hexmap.models import TEXT_LENGTH, encounter_tables
from sheets.mausritter.gm.hexmap.views.base import HexAction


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
        travelling.follow_edit(action, hex)
        if Part.DETAIL in parts:
            growing.settle(action, hex)


@dataclass(frozen=True)
class HexEdited(Event):
    kind = "hex_edited"
    label: str


class EditHex(HexAction):
    template = "mausritter/hexmap/dialogs/edit.html"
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
            travelling.follow_edit(action, self.hex)


@dataclass(frozen=True)
class HexNoted(Event):
    kind = "hex_noted"
    who: str
    label: str


class WriteNote(HexAction):
    template = "mausritter/hexmap/dialogs/note.html"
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


class RevealHex(HexAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        travelling.reveal(action, self.hex)


@dataclass(frozen=True)
class HexHidden(Event):
    kind = "hex_hidden"
    label: str


class HideHex(HexAction):
    quiet = True

    def perform(self, action: Action, form: forms.Form) -> None:
        if self.hex.has_party:
            raise Refusal(_("The players always see the hex that the party is in."))
        if self.hex.revealed:
            self.hex.revealed = False
            action.save(self.hex, self.hex.thing, self.hex.note_thing)
            action.log(*in_secret(HexHidden(label=self.hex.label)))
