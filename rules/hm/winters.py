"""Growing older, a Winter at a time."""

from dataclasses import dataclass, replace

from rules.hm.mouse import MOST_WINTERS, Mouse
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class WinterSpent(Event):
    kind = "winter_spent"

    who: str
    place: str
    age: int


def spend_winter(mouse: Mouse, place: str) -> Outcome[Mouse]:
    if not mouse.can_age:
        raise Refusal(f"{mouse.name} has seen {MOST_WINTERS} Winters, and the sheet holds no more.")
    older = replace(mouse, winters=(*mouse.winters, place))
    return older, [WinterSpent(who=mouse.name, place=place, age=len(older.winters))]


@dataclass(frozen=True)
class WinterUncounted(Event):
    kind = "winter_uncounted"

    who: str
    age: int


def winter_with_party(mouse: Mouse, place: str) -> Outcome[Mouse]:
    """Skips a mouse whose sheet is full, where a refusal would stop the whole party's Winter."""
    if not mouse.can_age:
        return mouse, [WinterUncounted(who=mouse.name, age=MOST_WINTERS)]
    return spend_winter(mouse, place)
