"""Editing and removing a sheet's entries: items, proficiencies, spell slots and afflictions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeAlias

from rules.mazerats.adventurer import Adventurer, Affliction, Proficiency, SpellSlot
from rules.mazerats.gear import Item
from rules.mazerats.numbered import find, swapped, without
from rules.outcomes import Event, Outcome

Entry: TypeAlias = Item | Proficiency | SpellSlot | Affliction


class Listing(StrEnum):
    """One of the sheet's lists, by its field name."""

    ITEMS = "items"
    PROFICIENCIES = "proficiencies"
    SLOTS = "slots"
    AFFLICTIONS = "afflictions"

    def on(self, sheet: Adventurer) -> tuple[Entry, ...]:
        entries: tuple[Entry, ...] = getattr(sheet, self)
        return entries


@dataclass(frozen=True)
class EntryRenamed(Event):
    kind = "entry_renamed"

    who: str
    before: str
    after: str


@dataclass(frozen=True)
class MasterySet(Event):
    kind = "mastery_set"

    who: str
    name: str
    mastered: bool


@dataclass(frozen=True)
class EntryRevised(Event):
    kind = "entry_revised"

    who: str
    listing: Listing
    name: str


def revise(sheet: Adventurer, listing: Listing, number: int, **edits: Any) -> Outcome[Adventurer]:
    before = find(listing.on(sheet), number)
    after = replace(before, **edits)
    if after == before:
        return sheet, []
    revised = sheet.but(**{listing: swapped(listing.on(sheet), after)})
    return revised, list(_revision_events(sheet.name, listing, before, after))


def _revision_events(who: str, listing: Listing, before: Entry, after: Entry) -> Iterator[Event]:
    changed = {name for name, value in vars(after).items() if value != getattr(before, name)}
    if "name" in changed:
        yield EntryRenamed(who=who, before=before.name, after=after.name)
    if "mastered" in changed and isinstance(after, Proficiency):
        yield MasterySet(who=who, name=after.name, mastered=after.mastered)
    if changed - {"name", "mastered"}:
        yield EntryRevised(who=who, listing=listing, name=after.name)


@dataclass(frozen=True)
class EntryRemoved(Event):
    kind = "entry_removed"

    who: str
    listing: Listing
    name: str


def strike_off(sheet: Adventurer, listing: Listing, number: int) -> Outcome[Adventurer]:
    name = find(listing.on(sheet), number).name
    rest = without(listing.on(sheet), number)
    after = sheet.but(**{listing: rest}, struck_off=max(sheet.struck_off, number))
    if listing is Listing.PROFICIENCIES:
        after = after.but(items=tuple(_untrained(item, number) for item in sheet.items))
    return after, [EntryRemoved(who=sheet.name, listing=listing, name=name)]


def _untrained(item: Item, proficiency: int) -> Item:
    return replace(item, proficiency=None) if item.proficiency == proficiency else item


def put_back(sheet: Adventurer, listing: Listing, entry: Entry) -> Adventurer:
    """Restore an entry under a new id. A weapon loses its proficiency if that has gone since."""
    entry = replace(entry, id=sheet.next_id(listing.on(sheet)))
    if isinstance(entry, Item) and all(it.id != entry.proficiency for it in sheet.proficiencies):
        entry = replace(entry, proficiency=None)
    return sheet.but(**{listing: (*listing.on(sheet), entry)})


@dataclass(frozen=True)
class AfflictionNoted(Event):
    kind = "affliction_noted"

    who: str
    name: str


def afflict(sheet: Adventurer, name: str) -> Outcome[Adventurer]:
    afflictions = (*sheet.afflictions, Affliction(sheet.next_id(sheet.afflictions), name))
    noted = AfflictionNoted(who=sheet.name, name=name)
    return sheet.but(afflictions=afflictions), [noted]
