"""One side of a conflict: who is on it, what it has scripted, and what it has played."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules.documents import Line, Text, Who, at_most, between
from rules.mouseguard.conflicts.moves import Move
from rules.mouseguard.conflicts.qualities import Reach
from rules.mouseguard.conflicts.weapons import WEAPONS, Weapon
from rules.mouseguard.settings import SIDES
from rules.mouseguard.skills import NAMES
from rules.mouseguard.trials import MOST_FACES, MOST_LOSSES

SCRIPT_LENGTH = 3
MOST_MEMBERS = 12
MOST_RATING = 20
MOST_DISPOSITION = 99
MOST_SCORE = 999
# The label of the dice that someone with no sheet rolls.
RATING = "Rating"

Score = Annotated[int, between(0, MOST_SCORE)]
Disposition = Annotated[int, between(0, MOST_DISPOSITION)]
# A member's index in its team. Members are never removed, so it lasts for the whole conflict.
Place = Annotated[int, between(0, MOST_MEMBERS - 1)]


class Side(StrEnum):
    PATROL = "patrol"
    OPPOSITION = "opposition"

    @property
    def other(self) -> "Side":
        return Side.OPPOSITION if self is Side.PATROL else Side.PATROL


@dataclass(frozen=True)
class Member:
    """A mouse with a sheet, or else someone who rolls `rating` dice for everything."""

    name: Line
    who: Who | None = None
    rating: Annotated[int, between(1, MOST_RATING)] = 1
    weapon: Line = ""
    armour: Line = ""
    # The action that a Useful weapon serves, once chosen.
    favoured: Move | None = None
    # The names of whatever a Disarm has put out of use.
    lost: Annotated[tuple[Line, ...], at_most(MOST_LOSSES)] = ()

    def __post_init__(self) -> None:
        if not {self.weapon, self.armour} <= {"", *WEAPONS}:
            raise ValueError("it has a weapon that the game lacks")

    @property
    def wielded(self) -> Weapon | None:
        return WEAPONS.get(self.weapon)

    @property
    def arms(self) -> list[Weapon]:
        return [WEAPONS[key] for key in (self.weapon, self.armour) if key]

    @property
    def reach(self) -> Reach:
        return self.wielded.reach if self.wielded else Reach.NORMAL


@dataclass(frozen=True)
class Step:
    """One scripted action, and who takes it."""

    move: Move
    actor: Place = 0


@dataclass(frozen=True)
class Play(Step):
    """A step that has been revealed. It has no `successes` until it is rolled."""

    repeated: bool = False
    faces: Annotated[tuple[Annotated[int, between(1, SIDES)], ...], at_most(MOST_FACES)] = ()
    successes: Score | None = None
    # It tied, and a trait gave the tie to the other side.
    yielded: bool = False
    # What it took, restored or won to spend, once both sides have rolled.
    effect: Score | None = None


@dataclass(frozen=True)
class Team:
    name: Line = ""
    goal: Text = ""
    members: Annotated[tuple[Member, ...], at_most(MOST_MEMBERS)] = ()
    # The skill that its mice last rolled, which is offered for their next roll.
    skill: Line = "fighter"
    # Its starting disposition, or 0 until that is rolled.
    start: Disposition = 0
    disposition: Disposition = 0
    # The steps that are still face down, which the other side must not see.
    script: Annotated[tuple[Step, ...], at_most(SCRIPT_LENGTH)] = ()
    # The steps revealed in this exchange, or in the last one until the next begins.
    plays: Annotated[tuple[Play, ...], at_most(SCRIPT_LENGTH)] = ()
    # A manoeuvre's margin, waiting to be spent.
    points: Score = 0
    impeded: bool = False
    positioned: bool = False

    def __post_init__(self) -> None:
        if self.skill not in NAMES:
            raise ValueError("it has a skill that the game lacks")
        if self.disposition > self.start:
            raise ValueError("its disposition is above where it started")
        if any(step.actor >= len(self.members) for step in (*self.script, *self.plays)):
            raise ValueError("an action is taken by nobody in the team")

    @property
    def play(self) -> Play:
        return self.plays[-1]

    @property
    def actor(self) -> Member:
        return self.members[self.play.actor]

    def present(self, mice: Collection[str]) -> dict[int, Member]:
        """The members by place, without any mouse that is no longer among `mice`."""
        return {at: it for at, it in enumerate(self.members) if it.who is None or it.who in mice}

    def with_play(self, play: Play) -> "Team":
        return replace(self, plays=(*self.plays[:-1], play))

    def with_member(self, place: int, member: Member) -> "Team":
        return replace(self, members=(*self.members[:place], member, *self.members[place + 1 :]))
