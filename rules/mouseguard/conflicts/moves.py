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


class Matchup(NamedTuple):
    """How an action is tested. With neither a rival roll nor an obstacle, it is not tested."""

    versus: bool = False
    obstacle: int | None = None

    @property
    def rolls(self) -> bool:
        return self.versus or self.obstacle is not None


VERSUS = Matchup(versus=True)
UNOPPOSED = Matchup(obstacle=0)
OB_3 = Matchup(obstacle=3)
FOILED = Matchup()

# A row for one's own action, and a column for the opponent's, both in the order of `Move`.
_MATRIX = {
    Move.ATTACK: (UNOPPOSED, VERSUS, UNOPPOSED, VERSUS),
    Move.DEFEND: (VERSUS, OB_3, FOILED, VERSUS),
    Move.FEINT: (FOILED, UNOPPOSED, VERSUS, UNOPPOSED),
    Move.MANOEUVRE: (VERSUS, VERSUS, UNOPPOSED, UNOPPOSED),
}


def matchup(move: Move, against: Move) -> Matchup:
    return _MATRIX[move][list(Move).index(against)]
