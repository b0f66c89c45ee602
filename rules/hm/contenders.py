"""What a mouse and a foe have in common: arms, and Harm against Determination."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules.documents import Line, at_most

MOST_HARM = 40


class Arms(StrEnum):
    NONE = "none"
    LIGHT = "light"
    WAR = "war"


class Harm(StrEnum):
    ORDINARY = "ordinary"
    MAGICAL = "magical"


class Standing(StrEnum):
    """How near to defeat someone is."""

    STEADY = "steady"
    WAVERING = "wavering"
    MAY_WITHDRAW = "may_withdraw"
    DEFEATED = "defeated"
    SERIOUSLY_DEFEATED = "seriously_defeated"

    @classmethod
    def at(cls, left: int) -> "Standing":
        """Where ordinary Harm leaves someone who has this much Determination left."""
        if left > 1:
            return cls.STEADY
        nearby = {1: cls.WAVERING, 0: cls.MAY_WITHDRAW, -1: cls.DEFEATED}
        return nearby.get(left, cls.SERIOUSLY_DEFEATED)

    @property
    def is_defeat(self) -> bool:
        return self not in (Standing.STEADY, Standing.WAVERING)

    @property
    def can_go_on(self) -> bool:
        return self not in (Standing.DEFEATED, Standing.SERIOUSLY_DEFEATED)


@dataclass(frozen=True, kw_only=True)
class Contender(ABC):
    """A mouse or a foe."""

    name: Line
    arms: Arms = Arms.NONE
    armoured: bool = False
    # Each point, in the order taken: what a point does depends on how low it brought Determination.
    harm: Annotated[tuple[Harm, ...], at_most(MOST_HARM)] = ()
    # Set by an instant defeat. It stays after the Harm is healed.
    overwhelmed: bool = False

    @property
    @abstractmethod
    def determination(self) -> int: ...

    @property
    def left(self) -> int:
        """The Determination that is left. It can be negative."""
        return self.determination - len(self.harm)

    @property
    def standing(self) -> Standing:
        left = self.left_after(Harm.ORDINARY)
        return Standing.STEADY if left is None else Standing.at(left)

    def left_after(self, kind: Harm) -> int | None:
        """The Determination that the latest point of this kind left, if there is one."""
        taken = [number for number, point in enumerate(self.harm, 1) if point is kind]
        return self.determination - taken[-1] if taken else None
