"""A mouse's sheet, which is stored as one document."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count
from typing import Annotated

from rules.documents import Line, at_most, between
from rules.hm.bonuses import Bonus, from_gear
from rules.hm.contenders import Contender, Harm
from rules.hm.pools import Part, Roll
from rules.hm.stats import Rating, Skill, Stat

MOST_DRIVES = 6
MOST_DRIVE_POINTS = 6
MOST_DROPPED = 100
MOST_WINTERS = 30
USUAL_WINTERS = 15


class Fur(StrEnum):
    BROWN = "brown"
    GREY = "grey"
    SANDY = "sandy"
    RUSSET = "russet"
    BLACK = "black"
    WHITE = "white"


@dataclass(frozen=True)
class Drive:
    topic: Line
    points: Annotated[int, between(1, MOST_DRIVE_POINTS)] = 1
    tapped: Annotated[int, between(0, MOST_DRIVE_POINTS)] = 0

    def __post_init__(self) -> None:
        if self.tapped > self.points:
            raise ValueError("a Drive is tapped more often than it has points")

    @property
    def left(self) -> int:
        return self.points - self.tapped


@dataclass(frozen=True)
class LastRoll:
    """It is stored so that Drive can be added to it afterwards."""

    roll: Roll
    # The successes that it called for, if it was a spell.
    needed: Annotated[int, between(0, 10)] = 0

    @property
    def short_by(self) -> int:
        return max(0, self.needed - self.roll.successes)


@dataclass(frozen=True, kw_only=True)
class Mouse(Contender):
    calling: Line = ""
    fur: Fur = Fur.BROWN
    stats: Mapping[Stat, Rating]
    skills: Mapping[Skill, Rating] = field(default_factory=dict)
    specialisations: Mapping[Skill, Line] = field(default_factory=dict)
    drives: Annotated[tuple[Drive, ...], at_most(MOST_DRIVES)] = ()
    # The keys of Drives that are gone. None is given again, since a stale page may still name it.
    dropped: Annotated[tuple[int, ...], at_most(MOST_DROPPED)] = ()
    # Where each Winter was spent, from the first. A place may be blank.
    winters: Annotated[tuple[Line, ...], at_most(MOST_WINTERS)] = ()
    last: LastRoll | None = None

    def __post_init__(self) -> None:
        if any(stat not in self.stats for stat in Stat):
            raise ValueError("a stat is missing")
        if not all(self.specialisations.values()):
            raise ValueError("a specialisation has no name")
        if not all(drive.topic for drive in self.drives):
            raise ValueError("a Drive has no name")

    @property
    def determination(self) -> int:
        return self.stats[Stat.DETERMINATION]

    def skill(self, skill: Skill) -> int:
        return self.skills.get(skill, 0)

    @property
    def keyed_drives(self) -> dict[int, Drive]:
        """A new Drive goes last, so each keeps its key whichever others come and go."""
        keys = (key for key in count() if key not in self.dropped)
        return dict(zip(keys, self.drives, strict=False))

    def with_drives(self, kept: Mapping[int, Drive], new: Iterable[Drive] = ()) -> "Mouse":
        """Keeps these Drives under their keys, drops the rest, and adds the new ones."""
        had = self.keyed_drives
        drives = (*(kept[key] for key in had if key in kept), *new)
        dropped = (*self.dropped, *(key for key in had if key not in kept))
        return replace(self, drives=drives, dropped=dropped[-MOST_DROPPED:])

    @property
    def can_age(self) -> bool:
        return len(self.winters) < MOST_WINTERS

    @property
    def drive_left(self) -> int:
        return sum(drive.left for drive in self.drives)

    @property
    def drive_points(self) -> int:
        return sum(drive.points for drive in self.drives)

    @property
    def homes(self) -> Mapping[str, int]:
        """How many Winters were spent in each place."""
        return Counter(self.winters)

    @property
    def lifespan(self) -> int:
        """The age that few mice outlive."""
        return USUAL_WINTERS + self.stats[Stat.MAGIC]

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        """The common bonuses that this mouse could claim."""
        return (*from_gear(self), *([Bonus.WINTERED] if any(self.winters) else []))

    @property
    def weariness(self) -> Part | None:
        """What Magical Harm takes from every roll."""
        left = self.left_after(Harm.MAGICAL)
        if left is None or left > 0:
            return None
        return Part("Drained", successes=left) if left else Part("Tired", dice=-1)
