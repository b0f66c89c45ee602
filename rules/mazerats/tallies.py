"""Setting the sheet's numbers by hand. A tally is the name of one, as in `LIMITS`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from rules.documents import one_of
from rules.mazerats.adventurer import MOST_POINTS, MOST_SILVER, TOP_LEVEL, Adventurer
from rules.mazerats.body import BEST_STAT, Stat
from rules.mazerats.gear import MOST_SUPPLIES, Supply
from rules.outcomes import Event, Outcome, Refusal

# Health comes after the numbers that set its maximum, so that one correction can raise both.
LIMITS = {
    "level": (1, TOP_LEVEL),
    **{stat.value: (1, BEST_STAT) for stat in Stat},
    "extra_health": (-MOST_POINTS, MOST_POINTS),
    "health_left": (0, BEST_STAT + TOP_LEVEL + MOST_POINTS),
    **dict.fromkeys(("exhaustion", "stress", "armour"), (0, MOST_POINTS)),
    "silver": (0, MOST_SILVER),
    **{supply.value: (0, MOST_SUPPLIES) for supply in Supply},
    **dict.fromkeys(("lessons_due", "levels_due"), (0, MOST_POINTS)),
}
_SUPPLIES = frozenset(Supply)


def count(sheet: Adventurer, tally: str) -> int:
    return int(getattr(sheet.supplies if tally in _SUPPLIES else sheet, tally))


@dataclass(frozen=True)
class TallySet(Event):
    kind = "tally_set"

    who: str
    tally: Annotated[str, one_of(*LIMITS)]
    before: int
    after: int


def correct(sheet: Adventurer, numbers: Mapping[str, int]) -> Outcome[Adventurer]:
    """Set these tallies and nothing else: lowering health this way causes no wound."""
    events: list[Event] = []
    for tally in LIMITS:
        before = count(sheet, tally)
        if (after := numbers.get(tally, before)) != before:
            sheet = _with(sheet, tally, after)
            events.append(TallySet(who=sheet.name, tally=tally, before=before, after=after))
    return sheet, events


def can_nudge(sheet: Adventurer, tally: str, by: int) -> bool:
    least, most = _limits(sheet, tally)
    return least <= count(sheet, tally) + by <= most


def _limits(sheet: Adventurer, tally: str) -> tuple[int, int]:
    return (0, sheet.health) if tally == "health_left" else LIMITS[tally]


def _with(sheet: Adventurer, tally: str, number: int) -> Adventurer:
    least, most = _limits(sheet, tally)
    if not least <= number <= most:
        words = tally.removesuffix("_left").replace("_", " ")
        limit = f"below {least}" if number < least else f"above {most:,}"
        raise Refusal(f"{sheet.name}’s {words} cannot go {limit}.", about=tally)
    if tally == "health_left":
        return sheet.but(damage=sheet.health - number)
    if tally in _SUPPLIES:
        return sheet.with_supply(Supply(tally), number)
    return sheet.but(**{tally: number})
