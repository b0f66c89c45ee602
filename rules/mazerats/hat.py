"""The end of a session: everybody learns something, and The Hat says who gains a level."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated

from rules.dice import Dice
from rules.documents import Line, at_most
from rules.mazerats.adventurer import MOST_POINTS, Company
from rules.outcomes import Event, Outcome, Refusal, event

MOST_NAMES = 200
Names = Annotated[tuple[Line, ...], at_most(MOST_NAMES)]


@dataclass(frozen=True)
class Hat:
    """It keeps the names that are out. Every other player is in it, newcomers too."""

    drawn: Names = ()

    def holds(self, players: Iterable[str]) -> list[str]:
        """When it is empty, everybody goes back in."""
        names = list(dict.fromkeys(players))
        return [name for name in names if name not in self.drawn] or names


def draw(
    hat: Hat, players: Collection[str], present: Collection[str], dice: Dice
) -> tuple[Hat, str, list[Event]]:
    """Draw until a name is of somebody at the table. No name goes back until all do."""
    # It may have been left empty by players who have gone.
    hat, events = _filled_if_empty(hat, players)
    while True:
        names = hat.holds(players)
        face = dice.one(len(names), f"The Hat: {_listed(names)}") if len(names) > 1 else 1
        name = names[face - 1]
        here = name in present
        events.append(event("name_drawn", name=name, face=face, among=len(names), present=here))
        hat, filled = _filled_if_empty(Hat((*hat.drawn, name)[-MOST_NAMES:]), players)
        events += filled
        if here:
            return hat, name, events


def end_session(
    hat: Hat, company: Company, players: Mapping[str, str], present: Collection[str], dice: Dice
) -> Outcome[tuple[Hat, Company]]:
    """`players` names who plays each adventurer, and `present` are the adventurers who came.

    A player who brought several gains the level for the first.
    """
    if not present:
        raise Refusal("Choose who was at the table.", about="who")
    if len(set(players.values())) > MOST_NAMES:
        raise Refusal(f"The Hat holds at most {MOST_NAMES} names.")
    hat, name, drawing = draw(hat, players.values(), [players[who] for who in present], dice)
    chosen = next(who for who in present if players[who] == name)
    after = dict(company)
    for who in present:
        sheet = company[who]
        after[who] = sheet.but(
            lessons_due=min(sheet.lessons_due + 1, MOST_POINTS),
            levels_due=min(sheet.levels_due + (who == chosen), MOST_POINTS),
        )
    learners = [company[who].name for who in present]
    rewarded = event("session_rewarded", who=company[chosen].name, learners=learners)
    return (hat, after), [*drawing, rewarded]


def refill(hat: Hat, players: Collection[str], inside: Collection[str]) -> Outcome[Hat]:
    """Say by hand which of these players are in it. Any other name that is out stays out."""
    out = tuple(name for name in dict.fromkeys((*hat.drawn, *players)) if name not in inside)
    if out == hat.drawn:
        return hat, []
    hat, filled = _filled_if_empty(Hat(out[-MOST_NAMES:]), players)
    return hat, [event("hat_set", names=list(inside)), *filled]


def _filled_if_empty(hat: Hat, players: Iterable[str]) -> Outcome[Hat]:
    if all(name in hat.drawn for name in players):
        return Hat(), [event("hat_filled")]
    return hat, []


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"{number} {name}" for number, name in enumerate(names, 1))
