"""Marking progress towards a goal. All of it is secret from the players."""

from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.outcomes import Event, Outcome, Refusal, in_secret
from rules.tables import Table

LENGTHS = range(2, 7)
INTERFERENCE = (1, 2, 3)
PROGRESS = Table("Progress", 1, 6, {(1, 3): 0, (4, 5): 1, (6, 6): 2})


@dataclass(frozen=True)
class Goal:
    name: str
    needed: int
    marked: int = 0

    @property
    def finished(self) -> bool:
        return self.marked >= self.needed

    def advanced(self, marks: int) -> "Goal":
        """The marks stay between none and the number needed."""
        return replace(self, marked=min(max(self.marked + marks, 0), self.needed))


@dataclass(frozen=True)
class Effort:
    """The resources that bear on a goal: the faction's own, and its rival's."""

    helping: tuple[str, ...] = ()
    rival: str = ""
    opposing: tuple[str, ...] = ()

    @property
    def modifier(self) -> int:
        return len(self.helping) - len(self.opposing)


@dataclass(frozen=True)
class FactionRolled(Event):
    kind = "faction_rolled"

    faction: str
    goal: str
    face: int
    helping: tuple[str, ...]
    rival: str
    opposing: tuple[str, ...]
    marks: int
    marked: int
    needed: int


def work_towards(faction: str, goal: Goal, effort: Effort, dice: Dice) -> Outcome[Goal]:
    _check_open(goal)
    face = dice.one(PROGRESS.sides, f"{faction}: {goal.name}")
    marks = PROGRESS.at(face + effort.modifier)
    after = goal.advanced(marks)
    rolled = FactionRolled(
        faction=faction,
        goal=goal.name,
        face=face,
        helping=effort.helping,
        rival=effort.rival,
        opposing=effort.opposing,
        marks=marks,
        marked=after.marked,
        needed=after.needed,
    )
    return after, in_secret(rolled, *_if_finished(faction, after))


@dataclass(frozen=True)
class FactionMeddledWith(Event):
    kind = "faction_meddled_with"

    faction: str
    goal: str
    marks: int
    marked: int
    needed: int


def interfere(faction: str, goal: Goal, marks: int) -> Outcome[Goal]:
    """The players add marks to a goal, or with a negative number erase them."""
    _check_open(goal)
    if abs(marks) not in INTERFERENCE:
        raise Refusal("The players’ meddling is worth 1 to 3 marks.")
    after = goal.advanced(marks)
    if after == goal:
        raise Refusal("That goal has no marks to erase.")
    meddled = FactionMeddledWith(
        faction=faction,
        goal=goal.name,
        marks=marks,
        marked=after.marked,
        needed=after.needed,
    )
    return after, in_secret(meddled, *_if_finished(faction, after))


def _check_open(goal: Goal) -> None:
    if goal.finished:
        raise Refusal("That goal is already finished.")


@dataclass(frozen=True)
class GoalFinished(Event):
    kind = "goal_finished"

    faction: str
    goal: str


def _if_finished(faction: str, goal: Goal) -> list[Event]:
    return [GoalFinished(faction=faction, goal=goal.name)] if goal.finished else []
