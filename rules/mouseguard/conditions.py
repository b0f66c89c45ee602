"""The conditions, in the order in which a mouse recovers from them, and what each costs."""

from collections.abc import Iterable
from enum import StrEnum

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


# What can be tested to recover, and against which obstacle.
CURES: dict[Condition, dict[str, int]] = {
    # Cook adds the condition's 1 to its own 1 for feeding one mouse.
    Condition.HUNGRY: {Ability.RESOURCES: 1, "cook": 2},
    Condition.ANGRY: {Ability.WILL: 2},
    Condition.TIRED: {Ability.HEALTH: 3},
    Condition.INJURED: {Ability.HEALTH: 4},
    Condition.SICK: {Ability.WILL: 4},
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
