"""Dice. A rule is handed its dice, so it cannot tell random, real and scripted ones apart."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import NamedTuple

from rules.outcomes import Refusal

# What two d6 can show when they are read as tens and units.
D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


def tens_and_units(faces: Sequence[int]) -> int:
    tens, units = faces
    return 10 * tens + units


def face_of(printed: int, sides: int) -> int:
    """A d10 prints its 10 as 0, and percentile dice their 100 as 00."""
    return sides if printed == 0 and sides in (10, 100) else printed


class Throw(NamedTuple):
    """Dice that are thrown together, and what for."""

    number: int
    sides: int
    purpose: str


class DiceNeeded(Exception):
    """The typed faces ran out. Ask for this throw, then replay the procedure."""

    def __init__(self, throw: Throw, earlier: Iterable[int]) -> None:
        super().__init__(throw)
        self.throw = throw
        self.earlier = tuple(earlier)


class Dice(ABC):
    def __init__(self) -> None:
        self.rolled: list[int] = []

    def roll(self, number: int, sides: int, purpose: str) -> tuple[int, ...]:
        faces = self._faces(Throw(number, sides, purpose))
        self.rolled.extend(faces)
        return faces

    def one(self, sides: int, purpose: str) -> int:
        return self.roll(1, sides, purpose)[0]

    @abstractmethod
    def _faces(self, throw: Throw) -> tuple[int, ...]: ...


class RandomDice(Dice):
    def __init__(self, source: Random | None = None) -> None:
        super().__init__()
        self._source = source or SystemRandom()

    def _faces(self, throw: Throw) -> tuple[int, ...]:
        return tuple(self._source.randint(1, throw.sides) for _ in range(throw.number))


class TypedDice(Dice):
    """Faces read off real dice, in order. When they run out, `then` rolls the rest if given."""

    def __init__(self, faces: Iterable[int], then: Dice | None = None) -> None:
        super().__init__()
        self._typed = tuple(faces)
        self._then = then

    def _faces(self, throw: Throw) -> tuple[int, ...]:
        start = len(self.rolled)
        typed = self._typed[start : start + throw.number]
        faces = tuple(face_of(printed, throw.sides) for printed in typed)
        if len(faces) < throw.number:
            if self._then is None:
                raise DiceNeeded(throw, self.rolled)
            return self._then.roll(*throw)
        for face in faces:
            if not 1 <= face <= throw.sides:
                raise Refusal(f"A d{throw.sides} cannot show {face}.")
        return faces
