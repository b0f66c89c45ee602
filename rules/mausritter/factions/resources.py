"""Gaining and losing a faction's resources."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.outcomes import Event, Outcome, Refusal, in_secret

MOST_RESOURCES = 12
NEEDED_FOR_A_WARBAND = 3


def can_field_warband(resources: Sequence[str]) -> bool:
    return len(resources) >= NEEDED_FOR_A_WARBAND


def check_resources(resources: Sequence[str], *, about: str) -> None:
    if len(resources) > MOST_RESOURCES:
        raise Refusal(f"A faction has up to {MOST_RESOURCES} resources.", about=about)
    for number, name in enumerate(resources):
        if name in resources[:number]:
            raise Refusal(f"{name} is among its resources already.", about=about)


@dataclass(frozen=True)
class ResourceGained(Event):
    kind = "resource_gained"

    faction: str
    resource: str


def gain(faction: str, resources: Sequence[str], gained: str) -> Outcome[list[str]]:
    after = [*resources, gained]
    check_resources(after, about="gained")
    return after, in_secret(ResourceGained(faction=faction, resource=gained))


@dataclass(frozen=True)
class ResourceLost(Event):
    kind = "resource_lost"

    faction: str
    resource: str
    left: str


def lose(faction: str, resources: Sequence[str], lost: str, left: str = "") -> Outcome[list[str]]:
    """Removes the resource, or replaces it with `left` if that is given."""
    after = [kept for name in resources if (kept := left if name == lost else name)]
    check_resources(after, about="left")
    return after, in_secret(ResourceLost(faction=faction, resource=lost, left=left))
