"""Gaining traits and wises, and improving a trait. The caller logs the change."""

from dataclasses import replace
from typing import TypeVar

from rules.mouseguard.guard import MOST_TRAITS, MOST_WISES, Guard
from rules.mouseguard.traits import TOP_LEVEL, Trait
from rules.mouseguard.wises import Wise
from rules.outcomes import Refusal

Named = TypeVar("Named", bound=Trait | Wise)


def gain_trait(guard: Guard, name: str, instead_of: str = "") -> Guard:
    old = guard.trait(instead_of) if instead_of else None
    traits = _added(guard, guard.traits, Trait(name), old, MOST_TRAITS, "trait")
    return replace(guard, traits=traits)


def improve_trait(guard: Guard, name: str) -> Guard:
    trait = guard.trait(name)
    if trait.level == TOP_LEVEL:
        raise Refusal(f"{name} is at level {TOP_LEVEL}, and goes no higher.", about="trait")
    return guard.with_trait(replace(trait, level=trait.level + 1))


def gain_wise(guard: Guard, name: str, instead_of: str = "") -> Guard:
    old = guard.wise(instead_of) if instead_of else None
    return replace(guard, wises=_added(guard, guard.wises, Wise(name), old, MOST_WISES, "wise"))


def _added(
    guard: Guard, held: tuple[Named, ...], new: Named, old: Named | None, most: int, what: str
) -> tuple[Named, ...]:
    if not new.name:
        raise Refusal(f"Name the {what}.", about=what)
    if any(each.name.casefold() == new.name.casefold() for each in held):
        raise Refusal(f"{guard.name} already has {new.name}.", about=what)
    if old:
        return tuple(new if each is old else each for each in held)
    if len(held) >= most:
        raise Refusal(f"{guard.name} has {most} {what}s, so one must make way.", about=what)
    return (*held, new)
