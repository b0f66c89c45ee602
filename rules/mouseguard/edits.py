"""Corrections by hand. They obey the sheet's limits, and no other rule."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from rules.mouseguard.conditions import Condition
from rules.mouseguard.growth import gain_trait, gain_wise
from rules.mouseguard.guard import Guard
from rules.mouseguard.ranks import Rank
from rules.mouseguard.ratings import TOP_NATURE, Rating
from rules.mouseguard.settings import Settings, Sixes
from rules.mouseguard.skills import NAMES, Ability
from rules.mouseguard.testing import condition_changed
from rules.mouseguard.traits import Trait
from rules.mouseguard.wises import Wise
from rules.outcomes import Event, Outcome, Refusal

POINTS = ("fate", "persona", "checks")


@dataclass(frozen=True)
class SheetEdited(Event):
    kind = "sheet_edited"

    who: str
    what: str
    before: str
    after: str


def rewrite(guard: Guard, **fields: Any) -> Outcome[Guard]:
    """Change the written fields of the sheet, or of its ties."""
    ties = {name: fields.pop(name) for name in asdict(guard.ties) if name in fields}
    after = replace(guard, ties=replace(guard.ties, **ties), **fields)
    # The caller logs a new name, when it renames the character.
    changes = [(name, getattr(guard, name), new) for name, new in fields.items() if name != "name"]
    changes += [(name, getattr(guard.ties, name), new) for name, new in ties.items()]
    return after, [
        each for name, old, new in changes for each in _edited(guard, name.title(), old, new)
    ]


def nudge(guard: Guard, points: str, by: int) -> Outcome[Guard]:
    after = guard.earning(**{points: by})
    return after, _edited(guard, points.title(), getattr(guard, points), getattr(after, points))


def set_condition(guard: Guard, condition: Condition, on: bool) -> Outcome[Guard]:
    after = guard.with_condition(condition, on)
    return after, [] if after == guard else [condition_changed(after, condition)]


def set_rating(guard: Guard, key: str, **numbers: int) -> Outcome[Guard]:
    """Any of `value`, `passes` and `fails`, and for Nature `now`. Without `now`, the tax stays."""
    now = numbers.pop("now", None)
    rating = replace(guard.record(key), **numbers)
    if key == Ability.NATURE and rating.value > TOP_NATURE:
        raise Refusal(f"Nature stops at {TOP_NATURE}.", about="value")
    after = guard.with_record(key, rating)
    if now is not None:
        if now > after.most_nature:
            raise Refusal("Nature cannot be above its maximum.", about="now")
        after = replace(after, tax=after.most_nature - now)
    return after, _edited(guard, NAMES[key], _rating(guard, key), _rating(after, key))


def add_trait(guard: Guard, name: str, instead_of: str = "") -> Outcome[Guard]:
    after = replace(gain_trait(guard, name, instead_of), trait_owed=False)
    return after, _edited(guard, "Trait", instead_of, name)


def set_trait(guard: Guard, was: str, **fields: Any) -> Outcome[Guard]:
    """Raising a trait settles one that is owed, as a new one would."""
    old = guard.trait(was)
    new = replace(old, **fields)
    if new.name.casefold() != was.casefold():
        gain_trait(guard, new.name, instead_of=was)
    traits = tuple(new if each is old else each for each in guard.traits)
    after = replace(guard, traits=traits, trait_owed=guard.trait_owed and new.level <= old.level)
    return after, _edited(guard, "Trait", _trait(old), _trait(new))


def drop_trait(guard: Guard, name: str) -> Outcome[Guard]:
    old = guard.trait(name)
    traits = tuple(each for each in guard.traits if each is not old)
    return replace(guard, traits=traits), _edited(guard, "Trait", name, "")


def add_wise(guard: Guard, name: str, instead_of: str = "") -> Outcome[Guard]:
    return gain_wise(guard, name, instead_of), _edited(guard, "Wise", instead_of, name)


def set_wise(guard: Guard, was: str, **fields: Any) -> Outcome[Guard]:
    old = guard.wise(was)
    new = replace(old, **fields)
    if new.name.casefold() != was.casefold():
        gain_wise(guard, new.name, instead_of=was)
    wises = tuple(new if each is old else each for each in guard.wises)
    return replace(guard, wises=wises), _edited(guard, "Wise", _wise(old), _wise(new))


def drop_wise(guard: Guard, name: str) -> Outcome[Guard]:
    old = guard.wise(name)
    wises = tuple(each for each in guard.wises if each is not old)
    return replace(guard, wises=wises), _edited(guard, "Wise", name, "")


@dataclass(frozen=True)
class SixesSet(Event):
    kind = "sixes_set"

    doubled: bool


def set_sixes(settings: Settings, sixes: Sixes) -> Outcome[Settings]:
    if sixes is settings.sixes:
        return settings, []
    return replace(settings, sixes=sixes), [SixesSet(doubled=sixes is Sixes.DOUBLE)]


def _edited(guard: Guard, what: str, before: object, after: object) -> list[Event]:
    if before == after:
        return []
    old, new = (it.label if isinstance(it, Rank) else str(it) for it in (before, after))
    return [SheetEdited(who=guard.name, what=what, before=old, after=new)]


def _rating(guard: Guard, key: str) -> str:
    rating, now = guard.record(key), guard.rating(key)
    value = str(now) if now == rating.value else f"{now}/{rating.value}"
    if rating == Rating(rating.value):
        return value
    return f"{value} (passes {rating.passes}, fails {rating.fails})"


def _trait(trait: Trait) -> str:
    return f"{trait.name} {trait.level}{', charged' * trait.charged}{', spent' * trait.spent}"


def _wise(wise: Wise) -> str:
    return f"{wise.name} ({', '.join(wise.marks)})" if wise.marks else wise.name
