"""Rewording and striking off what the sheet lists."""

from dataclasses import replace
from enum import StrEnum
from typing import Any, TypeAlias

from rules.mazerats.adventurer import Adventurer, Affliction, Proficiency, SpellSlot
from rules.mazerats.gear import Item
from rules.mazerats.numbered import find, swapped, without
from rules.outcomes import Outcome, event

Entry: TypeAlias = Item | Proficiency | SpellSlot | Affliction


class Listing(StrEnum):
    ITEMS = "items"
    PROFICIENCIES = "proficiencies"
    SLOTS = "slots"
    AFFLICTIONS = "afflictions"

    def on(self, sheet: Adventurer) -> tuple[Entry, ...]:
        entries: tuple[Entry, ...] = getattr(sheet, self)
        return entries


def revise(sheet: Adventurer, listing: Listing, number: int, **edits: Any) -> Outcome[Adventurer]:
    before = find(listing.on(sheet), number)
    after = replace(before, **edits)
    if after == before:
        return sheet, []
    revised = event("entry_revised", who=sheet.name, listing=listing, name=after.name)
    return sheet.but(**{listing: swapped(listing.on(sheet), after)}), [revised]


def strike_off(sheet: Adventurer, listing: Listing, number: int) -> Outcome[Adventurer]:
    name = find(listing.on(sheet), number).name
    rest = without(listing.on(sheet), number)
    after = sheet.but(**{listing: rest}, struck_off=max(sheet.struck_off, number))
    if listing is Listing.PROFICIENCIES:
        after = after.but(items=tuple(_untrained(item, number) for item in sheet.items))
    return after, [event("entry_removed", who=sheet.name, listing=listing, name=name)]


def afflict(sheet: Adventurer, name: str) -> Outcome[Adventurer]:
    afflictions = (*sheet.afflictions, Affliction(sheet.next_id(sheet.afflictions), name))
    noted = event("affliction_noted", who=sheet.name, name=name)
    return sheet.but(afflictions=afflictions), [noted]


def _untrained(item: Item, proficiency: int) -> Item:
    return replace(item, proficiency=None) if item.proficiency == proficiency else item
