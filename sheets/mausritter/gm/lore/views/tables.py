"""Writing the GM's tables, rolling on them and reading a result out."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from campaigns.door import Action
from rules.mausritter.lore.encounters import Rarity
from rules.mausritter.lore.lines import Listing, write_lines
from rules.mausritter.lore.rumours import Truth
from rules.outcomes import Event, Refusal, in_secret
from sheets.mausritter.gm.base import WorldAction
from sheets.mausritter.gm.lore import tables
from sheets.mausritter.gm.lore.display import meaning_of
from sheets.mausritter.gm.lore.forms import StarterForm, TableForm, TellForm
from sheets.mausritter.gm.lore.models import RollTable


class TableDialog(WorldAction):
    template = "mausritter/lore/dialogs/table.html"
    form_class = TableForm

    def show(self, form: forms.Form, status: int = 200) -> HttpResponse:
        """A preview leaves the fields alone, since somebody is typing in them."""
        if "preview" not in self.request.POST:
            return super().show(form, status)
        return render(self.request, "mausritter/lore/dialogs/table_preview.html", {"form": form})


class New(TableDialog):
    def perform(self, action: Action, form: TableForm) -> None:
        data = form.cleaned_data
        tables.start_table(action, data["kind"], data["name"], data["entries"])


class Starter(WorldAction):
    form_class = StarterForm
    quiet = True

    def perform(self, action: Action, form: StarterForm) -> None:
        tables.roll_starter(action, form.cleaned_data["kind"])


@dataclass(frozen=True)
class RollTableChanged(Event):
    kind = "roll_table_changed"

    name: str


class TableAction(WorldAction):
    table: RollTable

    def check(self) -> None:
        super().check()
        campaign, pk = self.state.campaign, self.kwargs["pk"]
        self.table = get_object_or_404(RollTable, campaign=campaign, pk=pk)

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {"table": self.table}

    def rewrite(self, action: Action, listing: Listing) -> None:
        self.table.listing = listing
        action.save(self.table, self.table.thing)
        action.log(*in_secret(RollTableChanged(name=self.table.name)))


class Edit(TableAction, TableDialog):
    quiet = True

    def form_options(self) -> dict[str, Any]:
        table = self.table
        initial = {"name": table.name, "kind": table.kind, "entries": write_lines(table.listing)}
        return {"initial": initial, "of_a_site": table.places.exists()}

    def perform(self, action: Action, form: TableForm) -> None:
        if form.has_changed():
            table, asked = self.table, form.edits()
            table.name, table.kind = asked.get("name", table.name), asked.get("kind", table.kind)
            listing = asked.get("entries", table.listing)
            table.edited |= listing != table.listing
            self.rewrite(action, listing)


@dataclass(frozen=True)
class RollTableDeleted(Event):
    kind = "roll_table_deleted"

    name: str


class Delete(TableAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        tables.delete_table(action, self.table)
        action.log(*in_secret(RollTableDeleted(name=self.table.name)))


@dataclass(frozen=True)
class RollTableRolled(Event):
    kind = "roll_table_rolled"

    name: str
    face: int
    text: str
    meaning: Truth | Rarity | None
    faces: tuple[int, ...] = ()


class Roll(TableAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        table = self.table
        faces = table.listing.throw(action.dice, table.name)
        face = table.last_face = table.listing.total(faces)
        # A roll is no reason to stop an earlier edit from being undone.
        with action.beyond_undo():
            action.save(table)
        text, meaning = table.listing.at(face), meaning_of(table, face)
        rolled = RollTableRolled(
            name=table.name, face=face, faces=faces, text=text, meaning=meaning
        )
        action.log(*in_secret(rolled))


class EntryAction(TableAction):
    quiet = True

    face: int

    def check(self) -> None:
        super().check()
        self.face = self.kwargs["face"]
        if self.face not in self.table.listing.totals:
            raise Http404


class RerollEntry(EntryAction):
    def perform(self, action: Action, form: forms.Form) -> None:
        if not tables.is_classic(self.table):
            raise Refusal(_("Only a table of six rumours or encounters can roll up an entry."))
        entries = list(self.table.entries)
        entries[self.face - 1] = tables.roll_entry(self.table, self.face)
        action.fold = self.table.thing
        self.rewrite(action, Listing(entries))


@dataclass(frozen=True)
class RollTableTold(Event):
    kind = "roll_table_told"

    text: str
    hearsay: bool


class Tell(EntryAction):
    template = "mausritter/lore/dialogs/tell.html"
    form_class = TellForm
    quiet = False

    def form_options(self) -> dict[str, Any]:
        return {"initial": {"text": self.table.listing.at(self.face)}}

    def perform(self, action: Action, form: TellForm) -> None:
        hearsay = self.table.kind == RollTable.Kind.RUMOURS
        action.log(RollTableTold(text=form.cleaned_data["text"], hearsay=hearsay))
