"""The parts of a document on the table that are undone apart, such as the foes of a contest."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Identify: TypeAlias = Callable[[Any], Hashable]
Items: TypeAlias = tuple[Any, ...]

# The name of whatever is in no part.
THE_REST = ""


@dataclass(frozen=True)
class Parts:
    """Which fields of a document are undone apart from the rest of it."""

    # Tuple fields in which each item is a part, with a function that gives an item's key.
    listed: Mapping[str, Identify] = field(default_factory=dict)
    # Fields that are each one part.
    single: Collection[str] = ()
    # Fields that are never undone, such as a counter that must not give a number twice.
    lasting: Collection[str] = ()
    # For a listed field: the parts that each of its items has in turn.
    within: Mapping[str, "Parts"] = field(default_factory=dict)

    def changed(self, before: Any, after: Any) -> Iterator[str]:
        """The names of the parts that differ, such as "struggle" and "foes:3"."""
        for name, was, now in self._differences(before, after):
            if name in self.listed:
                yield from [*self._changed_items(name, was, now)] or [THE_REST]
            else:
                yield name if name in self.single else THE_REST

    def taken_back(self, current: T, before: T, after: T) -> T:
        """`current` without the change from `before` to `after`. Later changes stay."""
        restored = {}
        for name, was, now in self._differences(before, after):
            there = getattr(current, name)
            is_shared = name in self.listed and there != now
            restored[name] = self._merged(name, there, was, now) if is_shared else was
        return replace(current, **restored)  # type: ignore[type-var]

    def _differences(self, before: Any, after: Any) -> Iterator[tuple[str, Any, Any]]:
        for name in (each.name for each in fields(before) if each.name not in self.lasting):
            if (was := getattr(before, name)) != (now := getattr(after, name)):
                yield name, was, now

    def _by_key(self, name: str, items: Items) -> dict[Hashable, Any]:
        return {self.listed[name](item): item for item in items}

    def _changed_items(self, name: str, before: Items, after: Items) -> Iterator[str]:
        was, now = self._by_key(name, before), self._by_key(name, after)
        for key in (key for key in was | now if was.get(key) != now.get(key)):
            has_parts = name in self.within and key in was and key in now
            parts = self.within[name].changed(was[key], now[key]) if has_parts else [THE_REST]
            yield from (f"{name}:{key}:{part}".removesuffix(":") for part in parts)

    def _merged(self, name: str, current: Items, before: Items, after: Items) -> Items:
        """An item that comes back takes its old place, ahead of any that were added since."""
        there, was, now = (self._by_key(name, items) for items in (current, before, after))

        def restored(key: Hashable) -> Any:
            if was.get(key) == now.get(key):
                return there.get(key)
            if name in self.within and all(key in each for each in (there, was, now)):
                return self.within[name].taken_back(there[key], was[key], now[key])
            return was.get(key)

        return tuple(item for item in map(restored, was | there) if item is not None)
