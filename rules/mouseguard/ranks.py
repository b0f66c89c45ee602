"""The ranks of the Guard, from the lowest, and what each gives a recruit."""

from dataclasses import dataclass
from enum import StrEnum


class Rank(StrEnum):
    TENDERPAW = "tenderpaw"
    GUARDMOUSE = "guardmouse"
    PATROL_GUARD = "patrol-guard"
    PATROL_LEADER = "patrol-leader"
    GUARD_CAPTAIN = "guard-captain"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


@dataclass(frozen=True)
class Grant:
    """What a recruit of one rank starts with."""

    youngest: int
    oldest: int
    will: int
    health: int
    # Resources and Circles both start here.
    standing: int
    wises: int
    skill_points: int
    # What those points may buy besides the Guard's own skills.
    other_skills: tuple[str, ...]


GRANTS = {
    Rank.TENDERPAW: Grant(14, 17, 2, 6, 1, 1, 3, ("laborer",)),
    Rank.GUARDMOUSE: Grant(18, 25, 3, 5, 2, 2, 6, ("haggler",)),
    Rank.PATROL_GUARD: Grant(21, 50, 4, 4, 3, 3, 8, ("cook",)),
    Rank.PATROL_LEADER: Grant(21, 60, 5, 4, 4, 4, 9, ("persuader", "loremouse")),
    Rank.GUARD_CAPTAIN: Grant(41, 60, 6, 3, 5, 4, 12, ("orator", "militarist", "administrator")),
}
