"""The three stats, and the six parts of a body that can be hurt."""

from enum import StrEnum
from typing import Annotated

from rules.documents import at_most, between

BEST_STAT = 5
Rating = Annotated[int, between(1, BEST_STAT)]


class Stat(StrEnum):
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    WILL = "will"

    @property
    def is_mental(self) -> bool:
        return self is Stat.WILL


class Part(StrEnum):
    """In the order of the d6 that picks one."""

    HEAD = "head"
    CHEST = "chest"
    LEFT_ARM = "left-arm"
    RIGHT_ARM = "right-arm"
    LEFT_LEG = "left-leg"
    RIGHT_LEG = "right-leg"

    @property
    def words(self) -> str:
        return self.replace("-", " ")

    @property
    def is_vital(self) -> bool:
        return self in (Part.HEAD, Part.CHEST)


Parts = Annotated[tuple[Part, ...], at_most(len(Part))]


class Injury(StrEnum):
    SOUND = "sound"
    WOUNDED = "wounded"
    CRIPPLED = "crippled"
