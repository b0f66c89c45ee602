"""The documents that belong to a campaign and to no sheet: its settings, a conflict, a deck."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

from django.utils.translation import gettext as _

from campaigns import changes
from campaigns.door import Action
from campaigns.models import Campaign
from campaigns.state import CampaignState
from rules.documents import Format
from rules.outcomes import Event, Refusal
from sheets.documents.models import TableDocument
from sheets.documents.party import checked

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


@dataclass(frozen=True, eq=False)
class OnTheTable(Generic[T]):
    """One such document, undone apart from the others. Its `name` is stored, and so permanent."""

    name: str
    stored_as: Format[T]
    # What a new campaign has.
    blank: T
    # Removes what the GM (True), or the players (False), must not see.
    without_secrets: Callable[[T, bool], T] = lambda value, for_gm: value
    # With no parts, any change to it blocks the Undo of every earlier one.
    parts: Parts | None = None

    @property
    def mergers(self) -> dict[str, changes.Merger]:
        return {self._merger: partial(self._take_back, self.parts)} if self.parts else {}

    def whole(self, state: CampaignState) -> T:
        """With its secrets, for the rules. Pages and files must use `seen`."""
        row = state.once(_rows).get(self.name)
        return self.stored_as.read(row.content) if row else self.blank

    def seen(self, state: CampaignState, *, for_gm: bool) -> T:
        return self.without_secrets(self.whole(state), for_gm)

    def thing(self, campaign: Campaign, part: str = THE_REST) -> str:
        """Its name for undo, or that of one of its parts."""
        return f"{self.name}:{campaign.pk}:{part}".removesuffix(":")

    def save(self, action: Action, value: T, events: Iterable[Event] = ()) -> None:
        if value != (before := self.whole(action.state)):
            row = self._row(action)
            row.content = checked(self.stored_as, value)
            changed = self.parts.changed(before, value) if self.parts else [THE_REST]
            earlier = len(action.recorded)
            action.save(row, *(self.thing(action.campaign, part) for part in changed))
            if self.parts:
                action.lean_on(self.thing(action.campaign))
                for change in action.recorded[earlier:]:
                    change["merger"] = self._merger
        action.log(*events)

    @property
    def _merger(self) -> str:
        """The name of its merger. It is stored with each change, and so is permanent."""
        return f"document:{self.name}"

    def _row(self, action: Action) -> TableDocument:
        """Created on first use. Undo never deletes it, since others may have changed it too."""
        rows = action.state.once(_rows)
        if self.name not in rows:
            blank = self.stored_as.write(self.blank)
            rows[self.name] = TableDocument(campaign=action.campaign, name=self.name, content=blank)
            with action.beyond_undo():
                action.save(rows[self.name])
        return rows[self.name]

    def _take_back(self, parts: Parts, change: changes.Change) -> dict[str, Any]:
        stored = TableDocument.objects.values("content").get(pk=change["pk"])
        versions: list[Any] = [stored, change["before"], change["after"]]
        current, before, after = (self.stored_as.read(each["content"]) for each in versions)
        try:
            restored = parts.taken_back(current, before, after)
        except ValueError:
            raise Refusal(_("Something later depends on that. Undo it first.")) from None
        return {"content": checked(self.stored_as, restored)}


def seat_key(pk: int) -> str:
    """How a `Who` field refers to a seat."""
    return f"seat-{pk}"


def _rows(campaign: Campaign) -> dict[str, TableDocument]:
    return {row.name: row for row in campaign.documents.order_by("pk")}
