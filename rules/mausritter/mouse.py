"""A mouse or a hireling, as the rules see one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.mausritter.inventory import Inventory
from rules.mausritter.scores import HIGHEST_SCORE, Score, Stat
from rules.outcomes import Outcome, Refusal, event


class Footing(StrEnum):
    """After critical damage a mouse is down; once tended, a rest gets it up."""

    UP = "up"
    DOWN = "down"
    TENDED = "tended"


@dataclass(frozen=True)
class Mouse:
    inventory: Inventory
    scores: Mapping[Stat, Score]
    level: int = 1
    xp: int = 0
    footing: Footing = Footing.UP

    @property
    def name(self) -> str:
        return self.inventory.holder

    @property
    def hp(self) -> Score:
        return self.scores[Stat.HP]

    @property
    def dead(self) -> bool:
        return self.scores[Stat.STR].current == 0

    def with_score(self, stat: Stat, score: Score) -> "Mouse":
        return replace(self, scores={**self.scores, stat: score})

    def carrying(self, inventory: Inventory) -> "Mouse":
        return replace(self, inventory=inventory)

    def check_alive(self) -> None:
        if self.dead:
            raise Refusal(f"{self.name} is dead. If that is a mistake, correct STR by hand.")


def correct_score(
    mouse: Mouse, stat: Stat, *, current: int | None = None, maximum: int | None = None
) -> Outcome[Mouse]:
    """Set a score by hand. A new maximum alone keeps a full score full."""
    before = mouse.scores[stat]
    maximum = before.maximum if maximum is None else maximum
    if current is None:
        current = min(before.current, maximum) if before.missing else maximum
    if not 1 <= maximum <= HIGHEST_SCORE:
        raise Refusal(f"The maximum must be from 1 to {HIGHEST_SCORE}.", about="maximum")
    if current < 0:
        raise Refusal(f"{stat.name} cannot go below 0.")
    if current > maximum:
        raise Refusal(f"{stat.name} cannot go above its maximum of {maximum}.")
    if Score(current, maximum) == before:
        return mouse, []
    corrected = event(
        "score_changed",
        who=mouse.name,
        stat=stat,
        before=[before.current, before.maximum],
        after=[current, maximum],
    )
    return mouse.with_score(stat, Score(current, maximum)), [corrected]
