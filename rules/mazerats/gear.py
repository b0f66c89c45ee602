"""What an adventurer carries: items one by one, and supplies by the count."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules.documents import Line, between
from rules.mazerats.body import Part, Parts, Stat
from rules.mazerats.numbered import Id

MOST_SUPPLIES = 99
DRINKS_IN_A_SKIN = 3
Count = Annotated[int, between(0, MOST_SUPPLIES)]


class Kind(StrEnum):
    GEAR = "gear"
    LANTERN = "lantern"
    LIGHT_WEAPON = "light-weapon"
    HEAVY_WEAPON = "heavy-weapon"
    RANGED_WEAPON = "ranged-weapon"
    IMPROVISED = "improvised"
    UNARMED = "unarmed"
    SHIELD = "shield"
    LIGHT_ARMOUR = "light-armour"
    HEAVY_ARMOUR = "heavy-armour"

    @property
    def is_weapon(self) -> bool:
        return self in DAMAGE_BONUS or self is Kind.UNARMED


# Added to the successes of a hit. Bare hands deal the same, however well they roll.
DAMAGE_BONUS = {
    Kind.IMPROVISED: 0,
    Kind.LIGHT_WEAPON: 1,
    Kind.RANGED_WEAPON: 1,
    Kind.HEAVY_WEAPON: 2,
}
UNARMED_DAMAGE = 1


@dataclass(frozen=True)
class Item:
    """Its `stat`, `parts` and `proficiency` say how an attack with it is rolled."""

    id: Id
    name: Line
    kind: Kind = Kind.GEAR
    note: Line = ""
    stat: Stat = Stat.STRENGTH
    parts: Parts = (Part.RIGHT_ARM,)
    proficiency: Id | None = None


def new_item(number: int, name: str, kind: Kind, note: str = "") -> Item:
    """An item with the stat and the hands that its kind usually takes."""
    both_hands = kind in (Kind.HEAVY_WEAPON, Kind.RANGED_WEAPON)
    stat = Stat.DEXTERITY if kind is Kind.RANGED_WEAPON else Stat.STRENGTH
    parts = (Part.LEFT_ARM, Part.RIGHT_ARM) if both_hands else (Part.RIGHT_ARM,)
    return Item(number, name, kind, note, stat, parts)


class Supply(StrEnum):
    RATIONS = "rations"
    WATER = "water"
    WATERSKINS = "waterskins"
    TORCHES = "torches"
    OIL = "oil"


class Light(StrEnum):
    NONE = "none"
    TORCH = "torch"
    LANTERN = "lantern"


FUEL = {Light.TORCH: Supply.TORCHES, Light.LANTERN: Supply.OIL}


@dataclass(frozen=True)
class Supplies:
    """Water is counted in drinks and oil in portions. A torch counts until it has burnt out."""

    rations: Count = 0
    water: Count = 0
    waterskins: Count = 0
    torches: Count = 0
    oil: Count = 0

    def __getitem__(self, supply: Supply) -> int:
        return int(getattr(self, supply))

    @property
    def full_skins(self) -> int:
        return min(self.waterskins * DRINKS_IN_A_SKIN, MOST_SUPPLIES)
