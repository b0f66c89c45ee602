"""The contest on the table: the GM's foes, and the exchanges that wait to be settled."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules.documents import LINE_LENGTH, Who, at_most, between
from rules.hm.bonuses import Struggle
from rules.hm.contenders import Contender
from rules.hm.editing import describe_gear, differences
from rules.hm.harm import recover, take_harm
from rules.hm.pools import MOST_DICE, MOST_SHIFT, Roll
from rules.hm.stats import Skill, Stat
from rules.outcomes import Event, Outcome, Refusal

MOST_FOES = 12
MOST_FOE_RATING = 20
MOST_EXCHANGES = 24
MOST_KEY = 10**6
MOST_MARGIN = MOST_DICE + MOST_SHIFT

Key = Annotated[int, between(0, MOST_KEY)]


class FoeKind(StrEnum):
    """It only chooses the portrait."""

    MOUSE = "mouse"
    RAT = "rat"
    BEAST = "beast"
    BIRD = "bird"


@dataclass(frozen=True, kw_only=True)
class Foe(Contender):
    key: Key = 0
    kind: FoeKind = FoeKind.RAT
    dice: Annotated[int, between(0, MOST_FOE_RATING)]
    # Its Determination.
    rating: Annotated[int, between(1, MOST_FOE_RATING)]

    @property
    def determination(self) -> int:
        return self.rating


@dataclass(frozen=True)
class Exchange:
    """Both sides have rolled, and nobody is hurt yet: Drive may still turn it."""

    who: Who
    foe: Key
    stat: Stat
    skill: Skill
    ours: Roll
    theirs: Roll
    # The Harm that a desperate manoeuvre is trying to escape.
    threat: Annotated[int, between(0, MOST_MARGIN)] = 0

    @property
    def margin(self) -> int:
        return self.ours.successes - self.theirs.successes

    @property
    def harm_dealt(self) -> int:
        return max(0, self.margin)

    @property
    def harm_taken(self) -> int:
        return 0 if self.harm_dealt else self.threat or -self.margin

    @property
    def fingerprint(self) -> str:
        return f"{self.ours.fingerprint} {self.theirs.fingerprint}"

    def differs(self, stat: Stat, skill: Skill) -> bool:
        return stat is not self.stat and skill is not self.skill


@dataclass(frozen=True)
class Contest:
    struggle: Struggle = Struggle.FIGHT
    foes: Annotated[tuple[Foe, ...], at_most(MOST_FOES)] = ()
    exchanges: Annotated[tuple[Exchange, ...], at_most(MOST_EXCHANGES)] = ()
    # A key is not used again at once, so that a stale page cannot strike the wrong foe.
    last_key: Key = 0

    def __post_init__(self) -> None:
        keys = {foe.key for foe in self.foes}
        if len(keys) < len(self.foes):
            raise ValueError("two foes have the same key")
        if any(exchange.foe not in keys for exchange in self.exchanges):
            raise ValueError("an exchange is with nobody")

    @property
    def foes_standing(self) -> tuple[Foe, ...]:
        return tuple(foe for foe in self.foes if foe.standing.can_go_on)

    def foe(self, key: int) -> Foe:
        for foe in self.foes:
            if foe.key == key:
                return foe
        raise Refusal("That foe has left the contest.")

    def exchange_of(self, who: str) -> Exchange | None:
        return next((each for each in self.exchanges if each.who == who), None)

    def with_foe(self, foe: Foe) -> "Contest":
        return replace(self, foes=tuple(foe if each.key == foe.key else each for each in self.foes))

    def with_exchange(self, exchange: Exchange) -> "Contest":
        others = self.without_exchange(exchange.who).exchanges
        return replace(self, exchanges=(*others, exchange)[-MOST_EXCHANGES:])

    def without_exchange(self, who: str) -> "Contest":
        return replace(self, exchanges=tuple(each for each in self.exchanges if each.who != who))


@dataclass(frozen=True)
class FoeAdded(Event):
    kind = "foe_added"
    reveals = True

    who: str
    dice: int
    determination: int


def add_foe(contest: Contest, foe: Foe) -> Outcome[Contest]:
    if len(contest.foes) >= MOST_FOES:
        raise Refusal(f"A contest holds at most {MOST_FOES} foes.")
    taken = {each.key for each in contest.foes}
    key = contest.last_key % MOST_KEY + 1
    while key in taken:
        key = key % MOST_KEY + 1
    foe = replace(foe, key=key, name=_unique_name(contest, foe.name))
    joined = replace(contest, foes=(*contest.foes, foe), last_key=key)
    return joined, [FoeAdded(who=foe.name, dice=foe.dice, determination=foe.rating)]


@dataclass(frozen=True)
class FoeChanged(Event):
    kind = "foe_changed"

    who: str
    dice: int
    determination: int


def change_foe(contest: Contest, foe: Foe) -> Outcome[Contest]:
    before = contest.foe(foe.key)
    foe = replace(foe, overwhelmed=foe.overwhelmed and foe.left < 0)
    events = differences(before.name, _describe(before), _describe(foe))
    if (foe.dice, foe.rating) != (before.dice, before.rating):
        events.append(FoeChanged(who=foe.name, dice=foe.dice, determination=foe.rating))
    return contest.with_foe(foe), events


def harm_foe(contest: Contest, key: int, amount: int) -> Outcome[Contest]:
    foe, events = take_harm(contest.foe(key), amount)
    return contest.with_foe(foe), events


def restore_foe(contest: Contest, key: int, amount: int) -> Outcome[Contest]:
    """Nothing about a foe outlasts the contest, so an instant defeat goes with its Harm."""
    foe, events = recover(contest.foe(key), amount)
    return contest.with_foe(replace(foe, overwhelmed=foe.overwhelmed and foe.left < 0)), events


@dataclass(frozen=True)
class FoeLeft(Event):
    kind = "foe_left"

    who: str


def remove_foe(contest: Contest, key: int) -> Outcome[Contest]:
    gone = contest.foe(key)
    foes = tuple(foe for foe in contest.foes if foe.key != key)
    exchanges = tuple(each for each in contest.exchanges if each.foe != key)
    return replace(contest, foes=foes, exchanges=exchanges), [FoeLeft(who=gone.name)]


@dataclass(frozen=True)
class StruggleSet(Event):
    kind = "struggle_set"

    struggle: Struggle


def set_struggle(contest: Contest, struggle: Struggle) -> Outcome[Contest]:
    if struggle is contest.struggle:
        return contest, []
    return replace(contest, struggle=struggle), [StruggleSet(struggle=struggle)]


@dataclass(frozen=True)
class ContestEnded(Event):
    kind = "contest_ended"


def end(contest: Contest) -> Outcome[Contest]:
    if not contest.foes:
        raise Refusal("There is no contest to end.")
    return Contest(last_key=contest.last_key), [ContestEnded()]


def _unique_name(contest: Contest, name: str) -> str:
    """A second Rat is Rat 2."""
    taken = {foe.name for foe in contest.foes}
    numbered = (f"{name[: LINE_LENGTH - 3]} {number}" for number in range(2, MOST_FOES + 2))
    return next(each for each in (name, *numbered) if each not in taken)


def _describe(foe: Foe) -> dict[str, str]:
    return {"Name": foe.name, "Looks": foe.kind, **describe_gear(foe)}
