"""A test that has been rolled. The sheet stores its latest, which a second chance may change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules.documents import Line, at_most, between
from rules.mouseguard.conditions import Condition
from rules.mouseguard.efforts import Effort
from rules.mouseguard.ratings import TOP_NATURE, Rating
from rules.mouseguard.settings import LOWEST_SUCCESS, SIDES, Sixes
from rules.mouseguard.wises import WiseMark

MOST_FACES = 200
MOST_LOSSES = 20


class Chance(StrEnum):
    """The second chances at a test that did not pass. Each can be taken once a test."""

    OPEN_SIXES = "open-sixes"
    WISE_FATE = "wise-fate"
    WISE_PERSONA = "wise-persona"
    TRAIT = "trait"
    YIELD = "yield"


class Occasion(StrEnum):
    """What a test was rolled for, and so what else a second chance at it can change."""

    SHEET = "sheet"
    CONFLICT = "conflict"
    WEATHER = "weather"


@dataclass(frozen=True)
class Snapshot:
    """All that a test's result can change on a sheet."""

    tested: Rating
    nature: Rating
    tax: Annotated[int, between(0, TOP_NATURE)]
    trait_owed: bool
    wise_marks: Annotated[tuple[WiseMark, ...], at_most(len(WiseMark))]

    def __post_init__(self) -> None:
        if not self.tax <= self.nature.value <= TOP_NATURE:
            raise ValueError(f"its Nature is not between 0 and {TOP_NATURE}")


@dataclass(frozen=True)
class Trial:
    """A test, with its dice."""

    effort: Effort
    sixes: Sixes
    faces: Annotated[tuple[Annotated[int, between(1, SIDES)], ...], at_most(MOST_FACES)]
    # In a versus test, the opponent's successes.
    obstacle: Annotated[int, between(0, MOST_FACES)]
    versus: bool = False
    curing: Condition | None = None
    occasion: Occasion = Occasion.SHEET
    taken: Annotated[tuple[Chance, ...], at_most(len(Chance))] = ()
    # What a Disarm had put out of use, and so gives no second chance.
    lost: Annotated[tuple[Line, ...], at_most(MOST_LOSSES)] = ()

    @property
    def fingerprint(self) -> str:
        """Tells it from other tests, so that a stale dialog can be spotted."""
        return f"{self.effort.tested}-{self.obstacle}-{''.join(map(str, self.faces))}"

    @property
    def successes(self) -> int:
        return self.sixes.successes(self.faces)

    @property
    def margin(self) -> int:
        return abs(self.successes - self.obstacle)

    @property
    def passed(self) -> bool | None:
        """None for a tie."""
        if self.versus and not self.margin:
            return False if Chance.YIELD in self.taken else None
        return self.successes >= self.obstacle

    @property
    def misses(self) -> list[int]:
        """The indexes of the dice that scored nothing."""
        return [place for place, face in enumerate(self.faces) if face < LOWEST_SUCCESS]


@dataclass(frozen=True)
class LatestTest:
    trial: Trial
    # A second chance goes back to `before`, and is offered only while `after` still holds.
    before: Snapshot
    after: Snapshot
