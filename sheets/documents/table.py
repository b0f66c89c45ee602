"""What lies on a game's table: its settings, a conflict, a deck of cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from campaigns.door import Action
from campaigns.live.scene import Scene
from campaigns.models import Campaign
from rules.documents import Format
from rules.outcomes import Event
from sheets.documents.models import TableDocument
from sheets.documents.writing import checked

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class OnTheTable(Generic[T]):
    """Each is undone apart from the others. Its `name` is stored, and so is permanent."""

    name: str
    stored_as: Format[T]
    # What a new campaign has.
    blank: T
    # Takes out what is kept from the GM (True), or from the players (False).
    without_secrets: Callable[[T, bool], T] = lambda value, for_gm: value

    def whole(self, scene: Scene) -> T:
        """For procedures. Pages and files get what is `seen`."""
        row = scene.once(_rows).get(self.name)
        return self.stored_as.read(row.content) if row else self.blank

    def seen(self, scene: Scene, *, for_gm: bool) -> T:
        return self.without_secrets(self.whole(scene), for_gm)

    def keep(self, action: Action, value: T, events: Iterable[Event] = ()) -> None:
        if value != self.whole(action.scene):
            new = TableDocument(campaign=action.campaign, name=self.name)
            row = action.scene.once(_rows).setdefault(self.name, new)
            row.content = checked(self.stored_as, value)
            action.save(row, f"{self.name}:{action.campaign.pk}")
        action.log(*events)


def _rows(campaign: Campaign) -> dict[str, TableDocument]:
    return {row.name: row for row in campaign.documents.order_by("pk")}
