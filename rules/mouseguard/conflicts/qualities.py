"""What a weapon's qualities add to an action, or to the roll for disposition."""

from dataclasses import dataclass
from enum import IntEnum

from rules.mouseguard.conflicts.moves import Move

ATTACK, DEFEND, FEINT, MANOEUVRE = Move


class Reach(IntEnum):
    NORMAL = 0
    SPEAR = 1
    THROWN = 2
    MEDIUM = 3
    LONG = 4


@dataclass(frozen=True)
class Bonus:
    """Dice for some actions, or `successes` that are added once the action has succeeded."""

    moves: tuple[Move, ...]
    dice: int = 0
    successes: int = 0
    against: tuple[Move, ...] = tuple(Move)
    # The longest reach that the opponent's weapon may have.
    within: Reach = Reach.LONG

    def applies(self, move: Move, against: Move, their_reach: Reach) -> bool:
        return move in self.moves and against in self.against and their_reach <= self.within


@dataclass(frozen=True)
class Quality:
    name: str
    effect: str
    bonuses: tuple[Bonus, ...] = ()
    disposition_dice: int = 0
    disposition_successes: int = 0


def gives(name: str, *moves: Move, dice: int = 0, successes: int = 0) -> Quality:
    """A quality that adds to these actions, whatever the opponent does."""
    amounts = [f"{dice:+}D"] * bool(dice) + [f"{successes:+}s"] * bool(successes)
    effect = f"{' and '.join(amounts)} to {' or '.join(move.label for move in moves)}"
    return Quality(name, effect, (Bonus(moves, dice, successes),))


def gives_disposition(name: str, *, dice: int = 0, successes: int = 0) -> Quality:
    amount = f"{dice:+}D" if dice else f"{successes:+}s"
    return Quality(name, f"{amount} to disposition", (), dice, successes)


def favours(name: str) -> Quality:
    return Quality(name, "+1D to one chosen action")


CLUMSY = gives("Clumsy", MANOEUVRE, dice=-1)
DEADLY = gives("Deadly", ATTACK, successes=1)
HANDY = gives("Handy", FEINT, dice=1)
HARD_TO_DEFEND = Quality(
    "Hard to Defend", "+1D to Attack a Defend", (Bonus((ATTACK,), 1, against=(DEFEND,)),)
)
HEAVY = Quality("Heavy", "-1D to recover from Tired")
HOOKED = gives("Hooked", MANOEUVRE, dice=1, successes=1)
LONG_RANGE = Quality(
    "Long Range",
    "+2D to Manoeuvre, except against missiles",
    (Bonus((MANOEUVRE,), 2, within=Reach.THROWN),),
)
MEDIUM_RANGE = gives("Medium Range", MANOEUVRE, dice=1)
MISSILE = Quality("Missile", "holds off a shorter Attack, and ignores a Manoeuvre")
PROTECTION = gives("Protection", DEFEND, dice=2)
SHORT_AND_QUICK = Quality("Short & Quick", "a Manoeuvre disarms a longer weapon")
SLOW = gives("Slow", DEFEND, FEINT, dice=-1)
SPEAR = Quality(
    "Spear",
    "holds off an Attack, ignores a Manoeuvre, and has +1D to Manoeuvre round a shorter weapon",
    (Bonus((MANOEUVRE,), 1, within=Reach.NORMAL),),
)
THROWN = Quality("Thrown", "holds off a hand weapon's Attack, and ignores a Manoeuvre")
UNWIELDY = gives("Unwieldy", ATTACK, dice=-1)
USEFUL = favours("Useful")
