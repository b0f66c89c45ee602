"""Levels, proficiencies and spell slots."""

from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.mazerats.adventurer import TOP_LEVEL, Adventurer, Proficiency, SpellSlot
from rules.mazerats.body import BEST_STAT, Stat
from rules.mazerats.numbered import find, swapped
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class Levelled(Event):
    kind = "levelled"

    who: str
    level: int
    health: int


@dataclass(frozen=True)
class StatTried(Event):
    """A roll to raise a stat, which failed if `after` equals `before`."""

    kind = "stat_tried"

    who: str
    stat: Stat
    face: int
    before: int
    after: int


def level_up(sheet: Adventurer, stat: Stat | None, dice: Dice) -> Outcome[Adventurer]:
    """One more health, and a try at raising a stat: a d6 must beat it."""
    if not sheet.levels_due:
        raise Refusal(f"{sheet.name} has no level to take.")
    if sheet.level == TOP_LEVEL:
        raise Refusal(f"The sheet counts levels up to {TOP_LEVEL}.")
    after = sheet.with_limits_noted().but(level=sheet.level + 1, levels_due=sheet.levels_due - 1)
    tried = []
    if stat:
        before = sheet.rating(stat)
        if before == BEST_STAT:
            raise Refusal(f"{stat.title()} stops at {BEST_STAT}.", about="stat")
        face = dice.one(6, f"{sheet.name}: above {before} raises {stat.title()}")
        rating = before + (face > before)
        after = after.but(**{stat: rating})
        tried.append(StatTried(who=sheet.name, stat=stat, face=face, before=before, after=rating))
    levelled = Levelled(who=sheet.name, level=after.level, health=after.health)
    return after, [levelled, *tried]


@dataclass(frozen=True)
class ProficiencyGained(Event):
    kind = "proficiency_gained"

    who: str
    name: str


def add_proficiency(sheet: Adventurer, name: str, weapon: int | None = None) -> Outcome[Adventurer]:
    """Given the id of a `weapon`, it applies to that one's attacks and by default has its name."""
    item = None if weapon is None else find(sheet.items, weapon)
    name = name or (item.name if item else "")
    if not name:
        raise Refusal("Say what they are proficient at.", about="proficiency")
    if any(known.name.casefold() == name.casefold() for known in sheet.proficiencies):
        raise Refusal(f"{sheet.name} is already proficient at {name}.", about="proficiency")
    learnt = Proficiency(sheet.next_id(sheet.proficiencies), name, parts=item.parts if item else ())
    items = swapped(sheet.items, replace(item, proficiency=learnt.id)) if item else sheet.items
    after = sheet.but(proficiencies=(*sheet.proficiencies, learnt), items=items)
    return after, [ProficiencyGained(who=sheet.name, name=name)]


@dataclass(frozen=True)
class SlotGained(Event):
    kind = "slot_gained"

    who: str
    slots: int


def add_slot(sheet: Adventurer) -> Outcome[Adventurer]:
    after = sheet.but(slots=(*sheet.slots, SpellSlot(sheet.next_id(sheet.slots))))
    return after, [SlotGained(who=sheet.name, slots=len(after.slots))]


def spend_lesson(sheet: Adventurer) -> Adventurer:
    """A session earns one proficiency or one spell slot."""
    if not sheet.lessons_due:
        raise Refusal(f"{sheet.name} has nothing more to learn until a session ends.")
    return sheet.but(lessons_due=sheet.lessons_due - 1)


@dataclass(frozen=True)
class SpellCast(Event):
    kind = "spell_cast"

    who: str
    spell: str


def cast(sheet: Adventurer, slot_id: int) -> Outcome[Adventurer]:
    slot = find(sheet.slots, slot_id)
    if not slot.spell:
        raise Refusal("That spell slot is empty.")
    after = sheet.but(slots=swapped(sheet.slots, replace(slot, spell="")))
    return after, [SpellCast(who=sheet.name, spell=slot.spell)]
