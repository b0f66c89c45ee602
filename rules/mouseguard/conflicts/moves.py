"""The four actions, and how each is tested against each."""

from enum import StrEnum
from typing import NamedTuple


class Move(StrEnum):
    ATTACK = "attack"
    DEFEND = "defend"
    FEINT = "feint"
    MANOEUVRE = "manoeuvre"

    @property
    def label(self) -> str:
        return self.capitalize()


class Footing(NamedTuple):
    """How an action is tested. With neither a rival roll nor an obstacle, it is not tested."""

    versus: bool = False
    obstacle: int | None = None

    @property
    def rolls(self) -> bool:
        return self.versus or self.obstacle is not None


VERSUS = Footing(versus=True)
FREE = Footing(obstacle=0)
REGROUPING = Footing(obstacle=3)
FOILED = Footing()

# A row for one's own action, and a column for the opponent's, both in the order of `Move`.
_MATRIX = {
    Move.ATTACK: (FREE, VERSUS, FREE, VERSUS),
    Move.DEFEND: (VERSUS, REGROUPING, FOILED, VERSUS),
    Move.FEINT: (FOILED, FREE, VERSUS, FREE),
    Move.MANOEUVRE: (VERSUS, VERSUS, FREE, FREE),
}


def footing(move: Move, against: Move) -> Footing:
    return _MATRIX[move][list(Move).index(against)]
