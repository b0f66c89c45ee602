"""Weapons. A sheet stores its own copy of each, so that any part of one can be edited."""

from dataclasses import dataclass
from typing import Annotated

from rules.documents import Line, between
from rules.savage.traits import Die, Labelled, Skill


class Shape(Labelled):
    """What a weapon looks like."""

    AXE = "axe"
    BOW = "bow"
    HALBERD = "halberd"
    HOOK = "hook"
    KNIVES = "knives"
    RAPIER = "rapier"
    SLING = "sling"
    SPEAR = "spear"
    STAFF = "staff"
    SWORD = "sword"


@dataclass(frozen=True)
class Weapon:
    name: Line
    shape: Shape
    die: Die
    # How many of that die it rolls.
    number: Annotated[int, between(0, 4)] = 1
    adds_strength: bool = True
    shoots: bool = False
    # A weapon that has a range and does not shoot can be thrown.
    range: Line = ""
    parry: Annotated[int, between(-3, 3)] = 0
    notes: Line = ""
    held: bool = True
    trademark: bool = False

    @property
    def skills(self) -> tuple[Skill, ...]:
        if self.shoots:
            return (Skill.SHOOTING,)
        return (Skill.FIGHTING, Skill.ATHLETICS) if self.range else (Skill.FIGHTING,)

    @property
    def damage(self) -> str:
        dice = f"{self.number if self.number > 1 else ''}d{self.die}"
        return "+".join(["Str"] * self.adds_strength + [dice] * bool(self.number)) or "0"


_LONG = "Reach 1, two paws"

WEAPONS = {
    each.shape.value: each
    for each in (
        Weapon("Axe", Shape.AXE, 6, range="3/6/12"),
        Weapon("Bow", Shape.BOW, 6, 2, False, shoots=True, range="12/24/48", notes="12 arrows"),
        Weapon("Halberd", Shape.HALBERD, 8, notes=_LONG),
        Weapon("Hook and line", Shape.HOOK, 4, notes="Grapples at Reach 1"),
        Weapon("Rapier", Shape.RAPIER, 4, parry=1),
        Weapon("Short sword", Shape.SWORD, 6),
        Weapon("Sling", Shape.SLING, 4, shoots=True, range="4/8/16"),
        Weapon("Staff", Shape.STAFF, 4, parry=1, notes=_LONG),
        Weapon("Spear", Shape.SPEAR, 6, range="3/6/12", parry=1, notes=_LONG),
        Weapon("Six knives", Shape.KNIVES, 4, range="3/6/12"),
    )
}
