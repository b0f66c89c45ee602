"""Opposed saves and luck rolls."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Mouse
from rules.mausritter.saves import Edge, roll_save
from rules.mausritter.scores import Score, Stat
from rules.outcomes import Event, Refusal


@dataclass(frozen=True)
class Opposed(Event):
    kind = "opposed"

    who: str
    rival: str
    winner: str


def oppose(
    mouse: Mouse, attribute: Stat, rival: Mouse, rival_attribute: Stat, dice: Dice, edge: Edge
) -> list[Event]:
    """The lowest roll that passes wins. On a tie, or if both fail, nobody does."""
    ours = roll_save(mouse, attribute, dice, edge)
    theirs = roll_save(rival, rival_attribute, dice)
    passed = sorted((save.face, save.who) for save in (ours, theirs) if save.passed)
    tied = len(passed) == 2 and passed[0][0] == passed[1][0]
    winner = passed[0][1] if passed and not tied else ""
    return [Opposed(who=mouse.name, rival=rival.name, winner=winner), ours, theirs]


@dataclass(frozen=True)
class LuckRolled(Event):
    kind = "luck_rolled"

    who: str
    chance: int
    face: int
    lucky: bool
    purpose: str


def luck(who: str, chance: int, dice: Dice, purpose: str = "") -> LuckRolled:
    if not 1 <= chance <= 5:
        raise Refusal("A chance is from 1 to 5 in 6.", about="chance")
    face = dice.one(6, f"Luck: {chance} in 6")
    return LuckRolled(who=who, chance=chance, face=face, lucky=face <= chance, purpose=purpose)


def stranger(score: int) -> Mouse:
    """An opponent of whom only one number is known."""
    return Mouse(Inventory("The opponent"), dict.fromkeys(Stat, Score.full(score)))
