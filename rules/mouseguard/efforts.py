"""What a mouse brings to a test, as its player declares it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules.documents import Line, at_most, between
from rules.mouseguard.skills import NAMES

MOST_HELPERS = 12
MOST_EXTRA = 20


class Untrained(StrEnum):
    """How to try a skill that the mouse lacks."""

    LUCK = "luck"
    NATURE = "nature"
    # One die, with nothing learnt and nothing risked.
    BARE = "bare"


class TraitUse(StrEnum):
    HELP = "help"
    # A die fewer, for one check.
    IMPEDE = "impede"
    # Two more dice for the opponent, for two checks. Whoever rolls for the opponent adds them.
    HURT = "hurt"


@dataclass(frozen=True)
class Part:
    """Dice that join a pool or leave it, under the name that the log shows."""

    label: Line
    dice: Annotated[int, between(-MOST_EXTRA, MOST_EXTRA)]


@dataclass(frozen=True)
class Effort:
    # The key of an ability or a skill.
    tested: Line
    untrained: Untrained = Untrained.LUCK
    # Nature is taxed if it is rolled for anything but escaping, climbing, hiding or foraging.
    against_nature: bool = False
    # The helpers' names.
    helpers: Annotated[tuple[Line, ...], at_most(MOST_HELPERS)] = ()
    gear: bool = False
    wise: Line = ""
    trait: Line = ""
    trait_use: TraitUse = TraitUse.HELP
    persona: Annotated[int, between(0, MOST_EXTRA)] = 0
    # Spend a Fate point if any 6 comes up, where sixes are played the book's way.
    fate: bool = False
    hometown: bool = False
    recovery: bool = False
    # Other dice, as from a weapon, a manoeuvre or the GM. Beginner's Luck does not halve them.
    extra: Annotated[tuple[Part, ...], at_most(MOST_EXTRA)] = ()

    def __post_init__(self) -> None:
        if self.tested not in NAMES:
            raise ValueError(f"{self.tested} is no ability or skill")

    def uses_trait(self, use: TraitUse) -> bool:
        return bool(self.trait) and self.trait_use is use
