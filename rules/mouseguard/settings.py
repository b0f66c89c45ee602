"""What a campaign has chosen, and how that scores the dice."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

SIDES = 6
LOWEST_SUCCESS = 4


class Sixes(StrEnum):
    # The abridgment's way: a 6 is two successes.
    DOUBLE = "double"
    # The book's way: a 6 is one, and a Fate point rolls another die for each.
    OPEN = "open"

    def score(self, face: int) -> int:
        if face == SIDES and self is Sixes.DOUBLE:
            return 2
        return int(face >= LOWEST_SUCCESS)

    def successes(self, faces: Iterable[int]) -> int:
        return sum(self.score(face) for face in faces)


@dataclass(frozen=True)
class Settings:
    sixes: Sixes = Sixes.DOUBLE
