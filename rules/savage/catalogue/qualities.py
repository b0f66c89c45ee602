"""What Edges, Hindrances and armour have in common: they modify rolls and derived numbers."""

from dataclasses import dataclass

from rules.savage.traits import Derived, Trait


@dataclass(frozen=True)
class Bonus:
    """One with a `when` is offered at the roll. Any other always applies."""

    value: int
    to: tuple[Trait | Derived, ...]
    when: str = ""


@dataclass(frozen=True)
class Quality:
    """An Edge, a Hindrance or a piece of armour."""

    key: str
    name: str
    summary: str
    bonuses: tuple[Bonus, ...] = ()
    # Added to the bennies that each session starts with.
    bennies: int = 0


def bonus(value: int, *to: Trait | Derived, when: str = "") -> tuple[Bonus, ...]:
    """As a tuple, so that several can be added together."""
    return (Bonus(value, to, when),)
