"""Attributes and skills, the dice that rate them, and the numbers derived from them."""

from enum import IntEnum, StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, TypeAdapter

# A file may give a number as text, which a Literal alone would refuse.
_AS_NUMBER = BeforeValidator(TypeAdapter(int).validate_python)
Die: TypeAlias = Annotated[Literal[4, 6, 8, 10, 12], _AS_NUMBER]
DICE: tuple[Die, ...] = (4, 6, 8, 10, 12)


class Labelled(StrEnum):
    @property
    def label(self) -> str:
        return self.value.replace("_", ": ").title()


class Attribute(Labelled):
    AGILITY = "agility"
    SMARTS = "smarts"
    SPIRIT = "spirit"
    STRENGTH = "strength"
    VIGOR = "vigor"


class Skill(Labelled):
    ATHLETICS = "athletics"
    BOATING = "boating"
    DECEPTION = "deception"
    FIGHTING = "fighting"
    GAMBLING = "gambling"
    GUTS = "guts"
    HEALING = "healing"
    HUSBANDRY = "husbandry"
    INVESTIGATION = "investigation"
    BATTLE = "knowledge_battle"
    CRAFT = "knowledge_craft"
    LORE = "knowledge_lore"
    SCIENCE = "knowledge_science"
    LOCKPICKING = "lockpicking"
    NOTICE = "notice"
    PERSUASION = "persuasion"
    REPAIR = "repair"
    SHOOTING = "shooting"
    STEALTH = "stealth"
    STREETWISE = "streetwise"
    SURVIVAL = "survival"
    TAUNT = "taunt"
    TRACKING = "tracking"

    @property
    def attribute(self) -> Attribute:
        if self in AGILE:
            return Attribute.AGILITY
        return Attribute.SPIRIT if self in (Skill.GUTS, Skill.PERSUASION) else Attribute.SMARTS


class Derived(Labelled):
    PACE = "pace"
    PARRY = "parry"
    TOUGHNESS = "toughness"
    CHARISMA = "charisma"


class Rank(IntEnum):
    """Each has the XP at which it begins."""

    NOVICE = 0
    SEASONED = 20
    VETERAN = 40
    HEROIC = 60
    LEGENDARY = 80

    @classmethod
    def at(cls, xp: int) -> "Rank":
        return max(rank for rank in cls if rank <= xp)

    @property
    def label(self) -> str:
        return self.name.title()


Trait: TypeAlias = Attribute | Skill

TRAITS: dict[str, Trait] = {each.value: each for each in Attribute}
TRAITS |= {each.value: each for each in Skill}
AGILE = (
    Skill.ATHLETICS,
    Skill.BOATING,
    Skill.FIGHTING,
    Skill.LOCKPICKING,
    Skill.SHOOTING,
    Skill.STEALTH,
)
KNOWLEDGE = (Skill.BATTLE, Skill.CRAFT, Skill.LORE, Skill.SCIENCE)
SOCIAL = (Skill.PERSUASION, Skill.STREETWISE)


def stepped(die: Die, steps: int) -> Die:
    """So many die types up or down, stopping at d4 and d12."""
    return DICE[max(0, min(DICE.index(die) + steps, len(DICE) - 1))]
