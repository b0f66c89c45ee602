"""The end of a session: everybody learns something, and The Hat says who gains a level."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from rules.dice import Dice
from rules.documents import Line, Who, at_most
from rules.mazerats.adventurer import MOST_POINTS, Company
from rules.outcomes import Event, Outcome, Refusal

MOST_NAMES = 200
# Players' names, by the keys of their seats.
Players: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Hat:
    """It stores only who is out, so every other player is in it, newcomers too."""

    out: Annotated[tuple[Who, ...], at_most(MOST_NAMES)] = ()
    # Those who were out in version 1, which knew them only by name.
    drawn: Annotated[tuple[Line, ...], at_most(MOST_NAMES)] = ()

    def upgraded(self, players: Players) -> "Hat":
        """With keys in place of version 1's names."""
        named = (key for key, name in players.items() if name in self.drawn)
        return _hat_without(*self.out, *named)

    def holds(self, players: Iterable[str]) -> list[str]:
        """Those of `players` who are in it: all of them, if it would be empty."""
        keys = list(players)
        return [key for key in keys if key not in self.out] or keys


@dataclass(frozen=True)
class NameDrawn(Event):
    """`face` is the die that picked it from `among` that many names."""

    kind = "name_drawn"

    name: str
    face: int
    among: int
    present: bool


def draw(
    hat: Hat, players: Players, present: Collection[str], dice: Dice
) -> tuple[Hat, str, list[Event]]:
    """Draw until the player is present. Drawn names stay out until The Hat is empty."""
    # The only players still in it may have left the party.
    hat, events = _filled_if_empty(hat, players)
    while True:
        keys = hat.holds(players)
        names = ", ".join(f"{number} {players[key]}" for number, key in enumerate(keys, 1))
        face = dice.one(len(keys), f"The Hat: {names}") if len(keys) > 1 else 1
        key = keys[face - 1]
        here = key in present
        events.append(NameDrawn(name=players[key], face=face, among=len(keys), present=here))
        hat, filled = _filled_if_empty(_hat_without(*hat.out, key), players)
        events += filled
        if here:
            return hat, key, events


@dataclass(frozen=True)
class SessionRewarded(Event):
    """`who` earns a level, and each of the `learners` a lesson."""

    kind = "session_rewarded"

    who: str
    learners: tuple[str, ...]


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
    hat, winner, drawing = draw(hat, players, present.values(), dice)
    chosen = next(who for who, player in present.items() if player == winner)
    after = dict(company)
    for who in present:
        sheet = company[who]
        after[who] = sheet.but(
            lessons_due=min(sheet.lessons_due + 1, MOST_POINTS),
            levels_due=min(sheet.levels_due + (who == chosen), MOST_POINTS),
        )
    learners = tuple(company[who].name for who in present)
    rewarded = SessionRewarded(who=company[chosen].name, learners=learners)
    return (hat, after), [*drawing, rewarded]


@dataclass(frozen=True)
class HatSet(Event):
    kind = "hat_set"

    names: tuple[str, ...]


def refill(hat: Hat, players: Players, inside: Collection[str]) -> Outcome[Hat]:
    """Set by hand which of `players` are in it. Anybody else who is out stays out."""
    after = _hat_without(*(key for key in (*hat.out, *players) if key not in inside))
    if after == hat:
        return hat, []
    after, filled = _filled_if_empty(after, players)
    return after, [HatSet(names=tuple(players[key] for key in inside)), *filled]


def _hat_without(*players: str) -> Hat:
    return Hat(tuple(dict.fromkeys(players))[-MOST_NAMES:])


@dataclass(frozen=True)
class HatFilled(Event):
    kind = "hat_filled"


def _filled_if_empty(hat: Hat, players: Iterable[str]) -> Outcome[Hat]:
    if all(key in hat.out for key in players):
        return Hat(), [HatFilled()]
    return hat, []
