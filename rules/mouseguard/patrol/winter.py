"""The winter session: a new wise, a new trait, a better one, and perhaps a higher rank."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules.mouseguard import growth
from rules.mouseguard.guard import Guard
from rules.mouseguard.patrol.weather import Season
from rules.mouseguard.patrol.year import LAST_YEAR, Boon, Wintering, Year
from rules.mouseguard.ranks import Rank
from rules.mouseguard.ratings import TOP_RATING, Rating
from rules.mouseguard.skills import NAMES, Ability
from rules.outcomes import Event, Outcome, Refusal

# After how many winters the next rank is usually given. It is advice: the GM decides.
USUAL_WINTERS = {
    Rank.TENDERPAW: (1, 2),
    Rank.GUARDMOUSE: (3, 4),
    Rank.PATROL_GUARD: (5, 6),
    Rank.PATROL_LEADER: (7, 8),
}
PROMOTION_RAISES = (Ability.RESOURCES, Ability.CIRCLES)


@dataclass(frozen=True)
class WinterBegan(Event):
    kind = "winter_began"

    year: int


def begin(year: Year, present: Collection[str]) -> Outcome[Year]:
    if year.season is not Season.WINTER:
        raise Refusal("A winter session must wait for winter.")
    if year.in_winter_session:
        raise Refusal("The winter session has already begun.")
    absent = [replace(each, taken=()) for each in year.wintering if each.who not in present]
    here = [Wintering(who, min(year.record_of(who).winters + 1, LAST_YEAR)) for who in present]
    year = replace(year, in_winter_session=True, wintering=(*absent, *here))
    return year, [WinterBegan(year=year.number)]


def check_open(year: Year, who: str, guard: Guard, boon: Boon) -> None:
    if not year.in_winter_session:
        raise Refusal("That comes only in a winter session.")
    if boon in year.record_of(who).taken:
        raise Refusal(f"{guard.name} has already had that this winter.")


@dataclass(frozen=True)
class Wintered(Event):
    """A mouse took a wise, a trait or a trait's next level from a winter session."""

    kind = "wintered"

    who: str
    boon: Boon
    name: str
    instead_of: str


def grow(
    year: Year, who: str, guard: Guard, boon: Boon, name: str, instead_of: str = ""
) -> Outcome[tuple[Year, Guard]]:
    """Gain a wise or a trait, or improve a trait. Promotion has `promote`."""
    check_open(year, who, guard, boon)
    if boon is Boon.WISE:
        guard = growth.gain_wise(guard, name, instead_of)
    elif boon is Boon.NEW_TRAIT:
        guard = growth.gain_trait(guard, name, instead_of)
    else:
        guard = growth.improve_trait(guard, name)
    grown = Wintered(who=guard.name, boon=boon, name=name, instead_of=instead_of)
    return (_taken(year, who, boon), guard), [grown]


def next_rank(guard: Guard) -> Rank:
    ranks = list(Rank)
    if guard.rank is ranks[-1]:
        raise Refusal(f"There is no rank above {guard.rank.label}.")
    return ranks[ranks.index(guard.rank) + 1]


@dataclass(frozen=True)
class Promoted(Event):
    kind = "promoted"

    who: str
    rank: str
    what: str
    to: int


def promote(year: Year, who: str, guard: Guard, raised: Ability) -> Outcome[tuple[Year, Guard]]:
    check_open(year, who, guard, Boon.PROMOTION)
    rank, value = next_rank(guard), guard.rating(raised) + 1
    if raised not in PROMOTION_RAISES:
        raise Refusal("A promotion raises Resources or Circles.", about="raised")
    if value > TOP_RATING:
        raise Refusal(f"{NAMES[raised]} can go no higher.", about="raised")
    guard = replace(guard, rank=rank).with_record(raised, Rating(value))
    promoted = Promoted(who=guard.name, rank=rank.label, what=NAMES[raised], to=value)
    return (_taken(year, who, Boon.PROMOTION), guard), [promoted]


def _taken(year: Year, who: str, boon: Boon) -> Year:
    record = year.record_of(who)
    others = (each for each in year.wintering if each.who != who)
    return replace(year, wintering=(*others, replace(record, taken=(*record.taken, boon))))
