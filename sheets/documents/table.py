"""The documents that belong to a campaign and to no sheet: its settings, a conflict, a deck."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext as _

from campaigns import changes
from campaigns.door import Action
from campaigns.models import Campaign
from campaigns.state import CampaignState
from rules.documents import Format
from rules.outcomes import Event, Refusal
from sheets.documents.models import TableDocument
from sheets.documents.parts import THE_REST, Parts
from sheets.documents.party import checked

T = TypeVar("T")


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
