"""The end of a session: everybody learns something, and The Hat says who gains a level."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from rules.dice import Dice
from rules.documents import Line, Who, at_most
from rules.mazerats.adventurer import MOST_POINTS, Company
from rules.outcomes import Event, Outcome, Refusal

MOST_NAMES = 200
# Their names, by their keys.
Players: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Hat:
    """It keeps the players who are out. Every other player is in it, newcomers too."""

    out: Annotated[tuple[Who, ...], at_most(MOST_NAMES)] = ()
    # Those who were out in version 1, which knew them only by name.
    drawn: Annotated[tuple[Line, ...], at_most(MOST_NAMES)] = ()

    def knowing(self, players: Players) -> "Hat":
        """With keys in place of version 1's names."""
        named = (key for key, name in players.items() if name in self.drawn)
        return _without(*self.out, *named)

    def holds(self, players: Iterable[str]) -> list[str]:
        """When it is empty, everybody goes back in."""
        keys = list(players)
        return [key for key in keys if key not in self.out] or keys


@dataclass(frozen=True)
class NameDrawn(Event):
    kind = "name_drawn"
    name: str
    face: int
    among: int
    present: bool


def draw(
    hat: Hat, players: Players, present: Collection[str], dice: Dice
) -> tuple[Hat, str, list[Event]]:
    """Draw until a name is of somebody at the table. No name goes back until all do."""
    # It may have been left empty by players who have gone.
    hat, events = _filled_if_empty(hat, players)
    while True:
        keys = hat.holds(players)
        names = ", ".join(f"{number} {players[key]}" for number, key in enumerate(keys, 1))
        face = dice.one(len(keys), f"The Hat: {names}") if len(keys) > 1 else 1
        key = keys[face - 1]
        here = key in present
        events.append(NameDrawn(name=players[key], face=face, among=len(keys), present=here))
        hat, filled = _filled_if_empty(_without(*hat.out, key), players)
        events += filled
        if here:
            return hat, key, events


@dataclass(frozen=True)
class SessionRewarded(Event):
    kind = "session_rewarded"
    who: str
    learners: list[str]


def end_session(
    hat: Hat, company: Company, players: Players, present: Mapping[str, str], dice: Dice
) -> Outcome[tuple[Hat, Company]]:
    """`present` gives the player of each adventurer who came.

    A player who brought several gains the level for the first.
    """
    if not present:
        raise Refusal("Choose who was at the table.", about="who")
    if len(players) > MOST_NAMES:
        raise Refusal(f"The Hat holds at most {MOST_NAMES} names.")
    hat, lucky, drawing = draw(hat, players, present.values(), dice)
    chosen = next(who for who, player in present.items() if player == lucky)
    after = dict(company)
    for who in present:
        sheet = company[who]
        after[who] = sheet.but(
            lessons_due=min(sheet.lessons_due + 1, MOST_POINTS),
            levels_due=min(sheet.levels_due + (who == chosen), MOST_POINTS),
        )
    learners = [company[who].name for who in present]
    rewarded = SessionRewarded(who=company[chosen].name, learners=learners)
    return (hat, after), [*drawing, rewarded]


@dataclass(frozen=True)
class HatSet(Event):
    kind = "hat_set"
    names: list[str]


def refill(hat: Hat, players: Players, inside: Collection[str]) -> Outcome[Hat]:
    """Say by hand which of these players are in it. Any other who is out stays out."""
    after = _without(*(key for key in (*hat.out, *players) if key not in inside))
    if after == hat:
        return hat, []
    after, filled = _filled_if_empty(after, players)
    return after, [HatSet(names=[players[key] for key in inside]), *filled]


def _without(*players: str) -> Hat:
    return Hat(tuple(dict.fromkeys(players))[-MOST_NAMES:])


@dataclass(frozen=True)
class HatFilled(Event):
    kind = "hat_filled"


def _filled_if_empty(hat: Hat, players: Iterable[str]) -> Outcome[Hat]:
    if all(key in hat.out for key in players):
        return Hat(), [HatFilled()]
    return hat, []
