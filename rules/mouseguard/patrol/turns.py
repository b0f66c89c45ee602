"""The GM's turn and the players' turn, in which each test after the first costs a check."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules.documents import Who, at_most
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol.year import MOST_MICE
from rules.outcomes import Event, Outcome, Refusal


class Whose(StrEnum):
    GM = "gm"
    PLAYERS = "players"


@dataclass(frozen=True)
class Turn:
    whose: Whose = Whose.GM
    # Who has had their free test in this players' turn.
    tested: Annotated[tuple[Who, ...], at_most(MOST_MICE)] = ()

    @property
    def is_players(self) -> bool:
        return self.whose is Whose.PLAYERS


@dataclass(frozen=True)
class TurnBegan(Event):
    kind = "turn_began"

    players: bool


def begin(turn: Turn, whose: Whose) -> Outcome[Turn]:
    if turn.whose is whose:
        raise Refusal("That turn has already begun.")
    return Turn(whose), [TurnBegan(players=whose is Whose.PLAYERS)]


def check_can_test(turn: Turn, who: str, guard: Guard) -> None:
    """Called before the dice are rolled, so that a test cannot pay with the checks it earns."""
    if turn.is_players and who in turn.tested and not guard.checks:
        raise Refusal(
            f"It is the players’ turn, and {guard.name} has had the free test and has no checks."
        )


@dataclass(frozen=True)
class TestPaid(Event):
    kind = "test_paid"

    who: str
    free: bool
    left: int


def pay_for_test(turn: Turn, who: str, guard: Guard) -> Outcome[tuple[Turn, Guard]]:
    if not turn.is_players:
        return (turn, guard), []
    free = who not in turn.tested
    if free:
        turn = replace(turn, tested=(*turn.tested, who))
    else:
        guard = guard.earning(checks=-1)
    return (turn, guard), [TestPaid(who=guard.name, free=free, left=guard.checks)]
