"""How a procedure ends: with a new value and what happened, or with a refusal."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from cachetools import cached
from pydantic import TypeAdapter

from rules.typed_text import with_names_isolated

T = TypeVar("T")


@dataclass(frozen=True)
class Event:
    """Something that happened. Each kind is a frozen dataclass, whose fields are its facts.

    The log stores the `kind` and the facts' names, so both are permanent. A fact that is added
    later needs a default, which older entries get.
    """

    kind: ClassVar[str]
    # It tells the players something hidden. Only the GM can undo it, and it then leaves their log.
    reveals: ClassVar[bool] = False
    # Facts that no page shows to a player, and what a player's file has in their place.
    redacted: ClassVar[Mapping[str, object]] = {}

    secret: bool = field(default=False, kw_only=True)

    @property
    def facts(self) -> dict[str, Any]:
        """As plain JSON."""
        facts: dict[str, Any] = _adapter(type(self)).dump_python(self, mode="json")
        del facts["secret"]
        return facts

    @classmethod
    def from_facts(cls, facts: Mapping[str, Any]) -> Self:
        event: Self = _adapter(cls).validate_python(facts)
        return event


@cached({})
def _adapter(event_class: type[Event]) -> TypeAdapter[Any]:
    return TypeAdapter(event_class)


Outcome: TypeAlias = tuple[T, list[Event]]


def in_secret(*events: Event) -> list[Event]:
    """The same events, marked so that only GMs see them, whoever caused them."""
    return [replace(each, secret=True) for each in events]


class Refusal(Exception):
    """The rules do not allow this. The message says why, to the person who asked.

    `about` names the input at fault, so that a form can show the message beside it.
    """

    def __init__(self, reason: object, *, about: str = "") -> None:
        super().__init__(with_names_isolated(str(reason)))
        self.about = about
