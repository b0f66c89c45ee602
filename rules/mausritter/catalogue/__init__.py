"""Every card that the SRD names. Keys are stored with cards, so they are permanent."""

from rules.mausritter.cards import Face, Kind
from rules.mausritter.catalogue.arms import AMMUNITION_FOR, ARMOUR, WEAPONS
from rules.mausritter.catalogue.conditions import CONDITIONS, INJURED
from rules.mausritter.catalogue.gear import (
    CLOTHING,
    ESSENTIALS,
    HUMAN_TOOLS,
    KEEPSAKES,
    MOUSE_TOOLS,
    TREASURE,
)
from rules.mausritter.catalogue.spells import SPELLS

__all__ = ["AMMUNITION_FOR", "CATALOGUE", "INJURED", "PURSE", "SECTIONS", "WEAPONS"]

PURSE = Face("purse", "Pip purse", Kind.PURSE, "purse", dots=0)

SECTIONS: dict[str, tuple[Face, ...]] = {
    "Conditions": CONDITIONS,
    "Food and light": ESSENTIALS,
    "Weapons": WEAPONS,
    "Armour and ammunition": ARMOUR,
    "Spells": SPELLS,
    "Tools, mouse made": MOUSE_TOOLS,
    "Tools, human made": HUMAN_TOOLS,
    "Clothing": CLOTHING,
    "From backgrounds": KEEPSAKES,
    "Treasure": TREASURE,
}

CATALOGUE = {face.key: face for faces in SECTIONS.values() for face in faces}
