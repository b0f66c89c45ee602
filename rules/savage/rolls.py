"""A trait die and a Wild Die, each rolled again on its top face. The higher counts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules.dice import Dice
from rules.documents import Line, at_most, between
from rules.outcomes import Event, Outcome
from rules.savage.traits import Die, Trait

TARGET = 4
RAISE = 4
WILD_DIE = 6
# Typed dice could ace for ever.
MOST_ACES = 20


@dataclass(frozen=True)
class Modifier:
    name: Annotated[str, at_most(120)]
    value: Annotated[int, between(-999, 999)]


class Aim(StrEnum):
    """What a roll is for, and so what follows from it."""

    PLAIN = "plain"
    ATTACK = "attack"
    FEAR = "fear"
    RALLY = "rally"
    SOAK = "soak"
    MEND = "mend"
    TEND = "tend"


@dataclass(frozen=True)
class Roll:
    trait: Trait
    die: Die
    modifiers: Annotated[tuple[Modifier, ...], at_most(40)] = ()
    aim: Aim = Aim.PLAIN
    # Whom or what it is aimed at.
    at: Line = ""
    # None for a blow at a Parry that Wainscot does not know.
    target: Annotated[int, between(-999, 999)] | None = TARGET
    total: Annotated[int, between(-99_999, 99_999)] = 0

    @property
    def fingerprint(self) -> str:
        """Identifies this roll to a page's buttons. Two rolls in a row seldom share one."""
        return f"{self.aim}-{self.trait}-{self.total}"

    @property
    def successes(self) -> int:
        """One for reaching the target, and one more for each raise."""
        if self.target is None or self.total < self.target:
            return 0
        return 1 + (self.total - self.target) // RAISE


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(each.value for each in modifiers)


def nonzero(*modifiers: Modifier) -> tuple[Modifier, ...]:
    """Drops the modifiers whose value is 0."""
    return tuple(each for each in modifiers if each.value)


def as_facts(modifiers: Iterable[Modifier]) -> list[tuple[str, int]]:
    """As the pairs of name and value that the log stores."""
    return [(each.name, each.value) for each in modifiers]


def ace(sides: int, dice: Dice, purpose: str) -> list[int]:
    """Rolls a die, and again each time that it shows its top face."""
    faces = [dice.one(sides, purpose)]
    while faces[-1] == sides and len(faces) <= MOST_ACES:
        faces.append(dice.one(sides, f"{purpose}, aced"))
    return faces


@dataclass(frozen=True)
class TraitRolled(Event):
    kind = "trait_rolled"

    who: str
    trait: str
    aim: Aim
    at: str
    sides: int
    faces: list[int]
    wild: list[int]
    wild_counts: bool
    snake_eyes: bool
    modifiers: list[tuple[str, int]]
    total: int
    # After a reroll, the better of the two totals.
    best: int
    target: int | None
    successes: int
    again: bool


def throw(
    who: str, roll: Roll, dice: Dice, *, wild: bool = True, again: bool = False
) -> Outcome[Roll]:
    """Rolls the dice and sets the total. A reroll (`again`) keeps the better of the two."""
    faces = ace(roll.die, dice, f"{who}: {roll.trait.label}")
    wild_faces = ace(WILD_DIE, dice, f"{who}: Wild Die") if wild else []
    total = max(sum(faces), sum(wild_faces)) + total_of(roll.modifiers)
    thrown = replace(roll, total=max(total, roll.total) if again else total)
    rolled = TraitRolled(
        who=who,
        trait=roll.trait.label,
        aim=roll.aim,
        at=roll.at,
        sides=roll.die,
        faces=faces,
        wild=wild_faces,
        wild_counts=sum(wild_faces) > sum(faces),
        snake_eyes=faces == wild_faces == [1],
        modifiers=as_facts(roll.modifiers),
        total=total,
        best=thrown.total,
        target=roll.target,
        successes=thrown.successes,
        again=again,
    )
    return thrown, [rolled]
