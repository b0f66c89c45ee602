"""What a test leaves on the sheet: marks, the advances that they bring, and Nature's tax."""

from dataclasses import dataclass, replace

from rules.mouseguard.efforts import Effort
from rules.mouseguard.guard import Guard
from rules.mouseguard.pools import is_beginner, rolls_nature
from rules.mouseguard.ratings import FIRST_RATING, TOP_NATURE, TOP_RATING, Rating
from rules.mouseguard.skills import NAMES, Ability
from rules.mouseguard.wises import WiseMark
from rules.outcomes import Event, Outcome


def settle(guard: Guard, effort: Effort, passed: bool | None, short_by: int = 0) -> Outcome[Guard]:
    """Mark a rolled test on the sheet, and tax Nature if it was used against itself.

    `passed` is None for a tie, which marks nothing. `short_by` is a failure's margin.
    """
    by_nature = rolls_nature(guard, effort)
    events: list[Event] = []
    if passed is not None:
        if effort.wise:
            wise = guard.wise(effort.wise)
            guard = guard.with_wise(wise.marked(WiseMark.PASS if passed else WiseMark.FAIL))
        if by_nature:
            guard, events = mark(guard, Ability.NATURE, passed)
        elif is_beginner(guard, effort) or not guard.lacks(effort.tested):
            guard, events = mark(guard, effort.tested, passed)
    if by_nature and effort.against_nature:
        guard, taxed = tax(guard, 1 if passed else max(short_by, 1))
        events += taxed
    return guard, events


def mark(guard: Guard, key: str, passed: bool) -> Outcome[Guard]:
    """Mark a pass or a fail, or a beginner's try, and advance if that was the last one needed."""
    old = guard.record(key)
    passes, fails = old.passes + passed, old.fails + (not passed)
    if guard.lacks(key):
        if passes + fails < guard.most_nature:
            return guard.with_record(key, Rating(0, passes, fails)), []
        return _advance(guard, key, FIRST_RATING)
    top = TOP_NATURE if key == Ability.NATURE else TOP_RATING
    if passes >= old.passes_needed and fails >= old.fails_needed and old.value < top:
        return _advance(guard, key, old.value + 1)
    marked = Rating(old.value, min(passes, old.passes_needed), min(fails, old.fails_needed))
    return guard.with_record(key, marked), []


@dataclass(frozen=True)
class NatureTaxed(Event):
    """`drained` says that it reached 0, and so came back under a lower maximum."""

    kind = "nature_taxed"

    who: str
    lost: int
    now: int
    most: int
    drained: bool


def tax(guard: Guard, amount: int) -> Outcome[Guard]:
    """Nature that is taxed to 0 comes back at 1, under a lower maximum, and a trait is owed."""
    lost = min(amount, guard.nature)
    drained = lost == guard.nature
    if drained:
        most = max(guard.most_nature - 1, 0)
        guard = guard.with_record(Ability.NATURE, Rating(most))
        guard = replace(guard, tax=max(most - 1, 0), trait_owed=True)
    else:
        guard = replace(guard, tax=guard.tax + lost)
    taxed = NatureTaxed(
        who=guard.name,
        lost=lost,
        now=guard.nature,
        most=guard.most_nature,
        drained=drained,
    )
    return guard, [taxed]


@dataclass(frozen=True)
class RatingAdvanced(Event):
    kind = "rating_advanced"

    who: str
    what: str
    to: int
    learnt: bool


def _advance(guard: Guard, key: str, value: int) -> Outcome[Guard]:
    learnt = guard.lacks(key)
    guard = guard.with_record(key, Rating(value))
    if key == Ability.NATURE and value == TOP_NATURE:
        guard = replace(guard, trait_owed=True)
    return guard, [RatingAdvanced(who=guard.name, what=NAMES[key], to=value, learnt=learnt)]
