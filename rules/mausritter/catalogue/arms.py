"""Weapons, ammunition and armour."""

from rules.mausritter.cards import TWO_SLOT_KINDS, Face, Kind
from rules.mausritter.slots import SMALL, TALL, WIDE

_DIE_AND_PRICE = {
    Kind.IMPROVISED: (6, 1),
    Kind.LIGHT_WEAPON: (6, 10),
    Kind.MEDIUM_WEAPON: (6, 20),
    Kind.HEAVY_WEAPON: (10, 40),
    Kind.LIGHT_RANGED: (6, 10),
    Kind.HEAVY_RANGED: (8, 40),
}


def _weapons(kind: Kind, *keys: str) -> list[Face]:
    die, price = _DIE_AND_PRICE[kind]
    shape = TALL if kind in TWO_SLOT_KINDS else SMALL
    return [
        Face(key, key.replace("-", " ").capitalize(), kind, key, price, shape, damage=die)
        for key in keys
    ]


WEAPONS = (
    *_weapons(Kind.LIGHT_WEAPON, "needle", "dagger", "hatchet"),
    *_weapons(Kind.MEDIUM_WEAPON, "sword", "axe", "staff", "hammer", "pickaxe"),
    *_weapons(Kind.HEAVY_WEAPON, "spear", "trashhook", "hooklance", "heavy-hammer"),
    *_weapons(Kind.LIGHT_RANGED, "sling", "light-crossbow"),
    *_weapons(Kind.HEAVY_RANGED, "bow", "heavy-crossbow"),
    *_weapons(Kind.IMPROVISED, "twig", "rock"),
)

ARMOUR = (
    Face("light-armour", "Shield & jerkin", Kind.LIGHT_ARMOUR, "light-armour", 150, WIDE, armour=1),
    Face("heavy-armour", "Heavy armour", Kind.HEAVY_ARMOUR, "heavy-armour", 500, TALL, armour=1),
    Face("lead-coat", "Lead coat", Kind.HEAVY_ARMOUR, "lead-coat", 500, TALL, armour=1),
    Face("arrows", "Arrows", Kind.AMMUNITION, "arrows", 5),
    Face("stones", "Stones", Kind.AMMUNITION, "stones", 1),
)

AMMUNITION_FOR = {
    "sling": "stones",
    "light-crossbow": "arrows",
    "bow": "arrows",
    "heavy-crossbow": "arrows",
}
