"""Editing and removing a sheet's entries: items, proficiencies, spell slots and afflictions."""

from dataclasses import asdict
from typing import Any, ClassVar

from django import forms
from django.urls import include, path
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.forms import EditingForm
from campaigns.registry import Deletable, Feature
from rules.mazerats import entries
from rules.mazerats.adventurer import Adventurer, Affliction, Proficiency, SpellSlot
from rules.mazerats.entries import Entry, Listing
from rules.mazerats.gear import Item
from rules.mazerats.numbered import find
from rules.outcomes import Outcome
from sheets.documents.fields import LineField
from sheets.mazerats import labels
from sheets.mazerats.base import AdventurerAction, SheetForm
from sheets.mazerats.documents import SHEETS
from sheets.mazerats.fields import PartsField, entry_field, key_field


class NamedForm(EditingForm, SheetForm):
    name = LineField(label=_("Name"), required=True)


class WithPartsForm(NamedForm):
    parts = PartsField(label=_("It uses"))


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


class ItemForm(WithPartsForm):
    kind = key_field(labels.KINDS, label=_("Kind"), widget=forms.Select)
    note = LineField(label=_("Note"))
    stat = key_field(labels.STATS, label=_("Attacks with"))

    def fields_from(self, sheet: Adventurer) -> dict[str, forms.Field]:
        return {"proficiency": entry_field(sheet.proficiencies, _("None"), label=_("Proficiency"))}


class ReviseItem(Revise):
    template = "mazerats/entries.html#item_dialog"
    form_class = ItemForm
    listing = Listing.ITEMS


class ProficiencyForm(WithPartsForm):
    mastered = forms.BooleanField(label=_("Mastered: it succeeds on 1–4"), required=False)


class ReviseProficiency(Revise):
    template = "mazerats/entries.html#proficiency_dialog"
    form_class = ProficiencyForm
    listing = Listing.PROFICIENCIES


class SlotForm(EditingForm, SheetForm):
    spell = LineField(label=_("Spell"))


class ReviseSlot(Revise):
    template = "mazerats/entries.html#slot_dialog"
    form_class = SlotForm
    listing = Listing.SLOTS


class ReviseAffliction(Revise):
    template = "mazerats/entries.html#affliction_dialog"
    form_class = NamedForm
    listing = Listing.AFFLICTIONS


class StrikeOff(AdventurerAction):
    """The entry waits in Recently deleted, unless it is an empty spell slot."""

    def change(self, action: Action, form: forms.Form) -> Outcome[Adventurer]:
        listing = self.named("listing", Listing)
        entry = find(listing.on(self.sheet), self.kwargs["number"])
        if entry.name:
            contents = {"who": self.member.key, "listing": listing, "entry": asdict(entry)}
            recently_deleted.save_copy(action, listing, entry.name, contents)
        return entries.strike_off(self.sheet, listing, entry.id)


_SORTS = {
    Listing.ITEMS: (Item, _("Item")),
    Listing.PROFICIENCIES: (Proficiency, _("Proficiency")),
    Listing.SLOTS: (SpellSlot, _("Spell slot")),
    Listing.AFFLICTIONS: (Affliction, _("Affliction")),
}


def _put_back(action: Action, contents: Any) -> None:
    member, listing = SHEETS.find_to_change(action, contents["who"]), Listing(contents["listing"])
    entry: Entry = TypeAdapter(_SORTS[listing][0]).validate_python(contents["entry"])
    member.save(action, entries.put_back(member.sheet, listing, entry))


_urls = [
    path("items/<int:number>/", ReviseItem.as_view(), name="item"),
    path("proficiencies/<int:number>/", ReviseProficiency.as_view(), name="proficiency"),
    path("slots/<int:number>/", ReviseSlot.as_view(), name="slot"),
    path("afflictions/<int:number>/", ReviseAffliction.as_view(), name="affliction"),
    path("<slug:listing>/<int:number>/remove/", StrikeOff.as_view(), name="strike-off"),
]

FEATURE = Feature(
    urls=[path("characters/<slug:slug>/", include(_urls))],
    wording=["mazerats/entries.html"],
    deletables={
        listing.value: Deletable(label, _put_back, for_players=True)
        for listing, (_entry_class, label) in _SORTS.items()
    },
)
