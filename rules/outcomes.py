"""How a procedure ends: with a new value and what happened, or with a refusal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias, TypeVar

from rules.typed_text import with_names_isolated

T = TypeVar("T")


@dataclass(frozen=True)
class Event:
    """Something that happened, as facts. The log stores these and words them when shown."""

    kind: str
    facts: Mapping[str, Any]
    secret: bool = False


Outcome: TypeAlias = tuple[T, list[Event]]


def event(kind: str, /, **facts: object) -> Event:
    """Kinds and fact names are stored, so they are permanent. Facts must be plain JSON."""
    return Event(kind, facts)


def in_secret(*events: Event) -> list[Event]:
    """For the GM's eyes alone, whoever set them off."""
    return [replace(each, secret=True) for each in events]


class Refusal(Exception):
    """The rules do not allow this. The message says why, to the person who asked.

    `about` names the input at fault, so that a form can show the message beside it.
    """

    def __init__(self, reason: object, *, about: str = "") -> None:
        super().__init__(with_names_isolated(str(reason)))
        self.about = about
