"""The parts of a document on the table that are undone apart, such as the foes of a contest."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Identify: TypeAlias = Callable[[Any], Hashable]

# The name of whatever is in no part.
THE_REST = ""


@dataclass(frozen=True)
class Parts:
    """Each names fields of the document."""

    # Tuples in which each item is a part, with what tells one item from another.
    listed: Mapping[str, Identify] = field(default_factory=dict)
    single: Collection[str] = ()
    # No Undo takes these back, as with a counter that must not give a number twice.
    lasting: Collection[str] = ()

    def changed(self, before: Any, after: Any) -> Iterator[str]:
        """Their names, such as "struggle" and "foes:3"."""
        for name, was, now in self._differences(before, after):
            if name in self.listed:
                keys = _changed_keys(self.listed[name], was, now)
                yield from [f"{name}:{key}" for key in keys] or [THE_REST]
            else:
                yield name if name in self.single else THE_REST

    def taken_back(self, current: T, before: T, after: T) -> T:
        """Without the change from `before` to `after`, and with whatever else has changed since."""
        restored = {}
        for name, was, now in self._differences(before, after):
            there = getattr(current, name)
            is_shared = name in self.listed and there != now
            restored[name] = _merged(self.listed[name], there, was, now) if is_shared else was
        return replace(current, **restored)  # type: ignore[type-var]

    def _differences(self, before: Any, after: Any) -> Iterator[tuple[str, Any, Any]]:
        for name in (each.name for each in fields(before) if each.name not in self.lasting):
            if (was := getattr(before, name)) != (now := getattr(after, name)):
                yield name, was, now


def _by_key(identify: Identify, items: tuple[Any, ...]) -> dict[Hashable, Any]:
    return {identify(item): item for item in items}


def _changed_keys(
    identify: Identify, before: tuple[Any, ...], after: tuple[Any, ...]
) -> list[Hashable]:
    was, now = _by_key(identify, before), _by_key(identify, after)
    return [key for key in was | now if was.get(key) != now.get(key)]


def _merged(
    identify: Identify, current: tuple[Any, ...], before: tuple[Any, ...], after: tuple[Any, ...]
) -> tuple[Any, ...]:
    """An item that comes back takes its old place, ahead of any that were added since."""
    was, there = _by_key(identify, before), _by_key(identify, current)
    changed = _changed_keys(identify, before, after)
    items = ((was if key in changed else there).get(key) for key in was | there)
    return tuple(item for item in items if item is not None)
