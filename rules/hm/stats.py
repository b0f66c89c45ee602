"""Five stats, each with three skills."""

from enum import StrEnum
from typing import Annotated

from rules.documents import between

MOST_RATING = 10
Rating = Annotated[int, between(0, MOST_RATING)]


class Stat(StrEnum):
    ATHLETICS = "athletics"
    BRAWN = "brawn"
    CLEVERNESS = "cleverness"
    DETERMINATION = "determination"
    MAGIC = "magic"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def skills(self) -> tuple["Skill", ...]:
        return _SKILLS[self]


class Skill(StrEnum):
    ACROBATICS = "acrobatics"
    MELEE = "melee"
    TRAVEL = "travel"
    DIGGING = "digging"
    FEATS_OF_STRENGTH = "feats_of_strength"
    WRESTLING = "wrestling"
    CHARM = "charm"
    CRAFT = "craft"
    LORE = "lore"
    LEADERSHIP = "leadership"
    RESOLVE = "resolve"
    SURVIVAL = "survival"
    SHAPING = "shaping"
    SORCERY = "sorcery"
    MYSTICISM = "mysticism"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title().replace(" Of ", " of ")

    @property
    def stat(self) -> Stat:
        """The stat that it is usually rolled with."""
        return next(stat for stat in Stat if self in stat.skills)


_SKILLS = {
    Stat.ATHLETICS: (Skill.ACROBATICS, Skill.MELEE, Skill.TRAVEL),
    Stat.BRAWN: (Skill.DIGGING, Skill.FEATS_OF_STRENGTH, Skill.WRESTLING),
    Stat.CLEVERNESS: (Skill.CHARM, Skill.CRAFT, Skill.LORE),
    Stat.DETERMINATION: (Skill.LEADERSHIP, Skill.RESOLVE, Skill.SURVIVAL),
    Stat.MAGIC: (Skill.SHAPING, Skill.SORCERY, Skill.MYSTICISM),
}
