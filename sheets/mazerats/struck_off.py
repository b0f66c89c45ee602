"""What is struck off a sheet waits in Recently deleted."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext_lazy
from pydantic import TypeAdapter

from campaigns import recently_deleted
from campaigns.door import Action
from campaigns.registry import Deletable
from rules.mazerats import entries
from rules.mazerats.adventurer import Adventurer, Affliction, Proficiency, SpellSlot
from rules.mazerats.entries import Entry, Listing
from rules.mazerats.gear import Item
from sheets.documents.party import Member
from sheets.mazerats.stored import SHEETS

_SORTS = {
    Listing.ITEMS: (Item, gettext_lazy("Item")),
    Listing.PROFICIENCIES: (Proficiency, gettext_lazy("Proficiency")),
    Listing.SLOTS: (SpellSlot, gettext_lazy("Spell slot")),
    Listing.AFFLICTIONS: (Affliction, gettext_lazy("Affliction")),
}


def keep(action: Action, member: Member[Adventurer], listing: Listing, entry: Entry) -> None:
    if entry.name:
        contents = {"who": member.key, "listing": listing, "entry": asdict(entry)}
        recently_deleted.keep(action, listing, entry.name, contents)


def _put_back(action: Action, contents: Any) -> None:
    member, listing = SHEETS.find_to_change(action, contents["who"]), Listing(contents["listing"])
    entry: Entry = TypeAdapter(_SORTS[listing][0]).validate_python(contents["entry"])
    member.save(action, entries.put_back(member.sheet, listing, entry))


DELETABLES = {
    listing.value: Deletable(label, _put_back, for_players=True)
    for listing, (_shape, label) in _SORTS.items()
}
