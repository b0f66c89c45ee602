"""Rewording the sheet, and what it lists."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from django import forms

from campaigns.door import Action
from rules.mazerats import entries
from rules.mazerats.adventurer import Adventurer
from rules.mazerats.entries import Entry, Listing
from rules.mazerats.numbered import find
from rules.outcomes import Event, Outcome
from sheets.documents.views import Renaming
from sheets.mazerats import struck_off
from sheets.mazerats.forms.entries import (
    DetailsForm,
    ItemForm,
    NamedForm,
    ProficiencyForm,
    SlotForm,
)
from sheets.mazerats.views.base import AdventurerAction


@dataclass(frozen=True)
class DetailsChanged(Event):
    kind = "details_changed"
    who: str


class EditDetails(AdventurerAction, Renaming[Adventurer]):
    template = "mazerats/dialogs/details.html"
    form_class = DetailsForm

    def initial(self) -> dict[str, Any]:
        return {name: getattr(self.sheet, name) for name in DetailsForm.base_fields}

    def change(self, action: Action, form: DetailsForm) -> Outcome[Adventurer]:
        edits = form.edits()
        # A new name is logged for every game alike.
        told = [DetailsChanged(who=self.sheet.name)] if edits.keys() - {"name"} else []
        return self.sheet.but(**edits), told


class Revise(AdventurerAction):
    listing: ClassVar[Listing]

    @property
    def entry(self) -> Entry:
        return find(self.listing.on(self.sheet), self.kwargs["number"])

    def initial(self) -> dict[str, Any]:
        return {name: "" if value is None else value for name, value in asdict(self.entry).items()}

    def context(self, form: forms.Form) -> dict[str, Any]:
        return super().context(form) | {"entry": self.entry, "listing": self.listing}

    def change(self, action: Action, form: NamedForm) -> Outcome[Adventurer]:
        return entries.revise(self.sheet, self.listing, self.entry.id, **form.edits())


class ReviseItem(Revise):
    template = "mazerats/dialogs/item.html"
    form_class = ItemForm
    listing = Listing.ITEMS


class ReviseProficiency(Revise):
    template = "mazerats/dialogs/proficiency.html"
    form_class = ProficiencyForm
    listing = Listing.PROFICIENCIES


class ReviseSlot(Revise):
    template = "mazerats/dialogs/slot.html"
    form_class = SlotForm
    listing = Listing.SLOTS


class ReviseAffliction(Revise):
    template = "mazerats/dialogs/entry.html"
    form_class = NamedForm
    listing = Listing.AFFLICTIONS


class StrikeOff(AdventurerAction):
    def change(self, action: Action, form: forms.Form) -> Outcome[Adventurer]:
        listing, number = self.named("listing", Listing), self.kwargs["number"]
        struck_off.keep(action, self.member, listing, find(listing.on(self.sheet), number))
        return entries.strike_off(self.sheet, listing, number)
