"""Armour, and the penalties for wearing it."""

from dataclasses import dataclass

from rules.savage.catalogue.qualities import Quality, bonus
from rules.savage.traits import AGILE, Attribute, Derived, Skill


@dataclass(frozen=True, kw_only=True)
class Armour(Quality):
    points: int
    on_body: bool = True
    on_head: bool = False


_SLOW = bonus(-1, Derived.PACE)
_STIFF = bonus(-1, Derived.PARRY)
_SHUT_IN = bonus(-2, Skill.NOTICE, Attribute.AGILITY, *AGILE)

ARMOUR = {
    each.key: each
    for each in (
        Armour("cloak", "Cloak", "Torso.", points=0),
        Armour("heavy-cloak", "Heavy cloak", "Torso.", points=1),
        Armour("leather-corselet", "Leather corselet", "Torso.", points=1),
        Armour("leather-jacket", "Leather jacket", "Torso and arms.", points=1),
        Armour(
            "chain-coat",
            "Chain long coat",
            "Torso and arms. −1 Pace and Parry.",
            _SLOW + _STIFF,
            points=2,
        ),
        Armour(
            "pot-helm", "Pot helm", "Head, half the time.", points=3, on_body=False, on_head=True
        ),
        Armour("plate-corselet", "Plate corselet", "Torso. −1 Pace.", _SLOW, points=3),
        Armour(
            "enclosed-helm",
            "Enclosed helm",
            "Head. −2 Notice, and on Agility and its skills.",
            _SHUT_IN,
            points=3,
            on_body=False,
            on_head=True,
        ),
        Armour(
            "full-plate",
            "Full plate",
            "All over. −1 Pace and Parry; −2 Notice, and on Agility and its skills.",
            _SLOW + _STIFF + _SHUT_IN,
            points=3,
            on_head=True,
        ),
    )
}
