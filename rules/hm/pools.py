"""A pool of d6, made of named parts, and what it rolled."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from rules.dice import Dice
from rules.documents import Line, at_most, between
from rules.hm.settings import SIDES, LowestFace, Settings
from rules.outcomes import Event

MOST_DICE = 40
MOST_SHIFT = 99


class Part(NamedTuple):
    """What one thing adds to a roll, or takes from it."""

    name: str
    dice: int = 0
    successes: int = 0


@dataclass(frozen=True)
class Roll:
    what: Line
    faces: Annotated[tuple[Annotated[int, between(1, SIDES)], ...], at_most(MOST_DICE)]
    succeeds_from: LowestFace
    # Successes that no die shows: from Drive, trading and weariness.
    shift: Annotated[int, between(-MOST_SHIFT, MOST_SHIFT)] = 0

    @property
    def successes(self) -> int:
        return max(0, sum(face >= self.succeeds_from for face in self.faces) + self.shift)

    @property
    def fingerprint(self) -> str:
        """Identifies this roll to a page's buttons. Adding Drive does not change it."""
        return f"{self.what} {''.join(map(str, self.faces))}".strip()

    def plus_one(self) -> "Roll":
        return replace(self, shift=min(self.shift + 1, MOST_SHIFT))


@dataclass(frozen=True)
class LoggedPart:
    """A `Part` as the log stores it, with every number required."""

    name: str
    dice: int
    successes: int


@dataclass(frozen=True)
class PoolRolled(Event):
    kind = "pool_rolled"

    who: str
    what: str
    faces: tuple[int, ...]
    succeeds_from: int
    parts: tuple[LoggedPart, ...]
    successes: int


@dataclass(frozen=True)
class Pool:
    what: str
    parts: tuple[Part, ...]

    @property
    def dice(self) -> int:
        return max(0, sum(part.dice for part in self.parts))

    @property
    def shift(self) -> int:
        return sum(part.successes for part in self.parts)

    def roll(self, who: str, settings: Settings, dice: Dice) -> tuple[Roll, Event]:
        faces = dice.roll(self.dice, SIDES, f"{who}: {self.what}") if self.dice else ()
        roll = Roll(self.what, faces, settings.succeeds_from, self.shift)
        return roll, PoolRolled(
            who=who,
            what=self.what,
            faces=faces,
            succeeds_from=roll.succeeds_from,
            parts=tuple(LoggedPart(*part) for part in self.parts),
            successes=roll.successes,
        )
