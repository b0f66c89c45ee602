"""What a fight knows of a mouse or a follower: its place in the order, and what has hold of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Dice
from rules.mausritter.fights.foes import Foe, StateEnded
from rules.mausritter.mouse import Mouse
from rules.mausritter.saves import save
from rules.mausritter.scores import Stat
from rules.outcomes import Event, Outcome, Refusal


class Surprise(StrEnum):
    """Who is caught unawares."""

    NOBODY = "nobody"
    CREATURES = "creatures"
    MICE = "mice"


@dataclass(frozen=True)
class Fighter:
    # Ahead of the creatures.
    first: bool = False
    acted: bool = False
    # A creature's critical effect, and the die of STR that it takes each Round.
    hold: str = ""
    hold_die: int = 0
    # From magic swords: an enhanced attack to come, and powers that wait for a card to be chosen.
    enhanced: bool = False
    boons: tuple[str, ...] = ()


def can_act(mouse: Mouse) -> bool:
    try:
        mouse.check_able()
    except Refusal:
        return False
    return True


@dataclass(frozen=True)
class OrderRolledSave:
    who: str
    helped_by: str
    kept: int
    against: int
    passed: bool
    advantage: bool
    disadvantage: bool
    stat: Stat
    faces: list[int]
    sources: list[str]


@dataclass(frozen=True)
class OrderRolled(Event):
    kind = "order_rolled"
    saves: list[OrderRolledSave]


def line_up(mice: Sequence[Mouse], surprise: Surprise, dice: Dice) -> Outcome[list[Fighter]]:
    """The order holds for the whole fight. Whoever cannot act makes no save, and goes last."""
    if surprise is not Surprise.NOBODY:
        return [Fighter(first=surprise is Surprise.CREATURES) for _ in mice], []
    fighters, saves = [], []
    for mouse in mice:
        passed, rolled = save(mouse, Stat.DEX, dice) if can_act(mouse) else (False, [])
        fighters.append(Fighter(first=passed))
        saves += [dict(each.facts) for each in rolled]
    return fighters, [OrderRolled(saves=saves)] if saves else []


def caught(foe: Foe, surprise: Surprise) -> Foe:
    """Even a frog is slow when it is taken by surprise."""
    return replace(foe, first=False) if surprise is Surprise.CREATURES else foe


def free(fighter: Fighter, name: str) -> Outcome[Fighter]:
    if not fighter.hold:
        raise Refusal(f"Nothing has hold of {name}.")
    return replace(fighter, hold="", hold_die=0), [StateEnded(who=name, state=fighter.hold)]
