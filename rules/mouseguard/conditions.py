"""What hardship leaves behind, in the order in which a mouse recovers from it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.mouseguard.skills import Ability


class Condition(StrEnum):
    HUNGRY = "hungry"
    ANGRY = "angry"
    TIRED = "tired"
    INJURED = "injured"
    SICK = "sick"

    @property
    def label(self) -> str:
        return "Hungry/Thirsty" if self is Condition.HUNGRY else self.title()


class Cure(NamedTuple):
    obstacle: int
    tests: tuple[str, ...]


CURES = {
    Condition.HUNGRY: Cure(1, ("cook", Ability.RESOURCES)),
    Condition.ANGRY: Cure(2, (Ability.WILL,)),
    Condition.TIRED: Cure(3, (Ability.HEALTH,)),
    Condition.INJURED: Cure(4, (Ability.HEALTH,)),
    Condition.SICK: Cure(4, (Ability.WILL,)),
}


def hindering_test(conditions: Iterable[Condition], tested: str) -> list[Condition]:
    """Each of these takes a die from a test that is not for recovery."""
    if tested in (Ability.RESOURCES, Ability.CIRCLES):
        return []
    return [each for each in conditions if each in (Condition.INJURED, Condition.SICK)]


def hindering_disposition(conditions: Iterable[Condition], base: str) -> list[Condition]:
    """Each of these takes 1 from a disposition that is built on the ability `base`."""
    return [
        each
        for each in conditions
        if each in (Condition.HUNGRY, Condition.TIRED)
        or (each is Condition.ANGRY and base == Ability.WILL)
    ]
