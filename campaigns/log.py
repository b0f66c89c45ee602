"""Reading the log. Every entry that a page shows passes through `page`."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, Q, QuerySet

from campaigns.models import Entry, Seat
from campaigns.models.log import public_events
from campaigns.undo import may_undo, overtaken

PAGE = 40


@dataclass(frozen=True)
class Line:
    """An entry as one seat sees it."""

    entry: Entry
    events: list[dict[str, Any]]
    undoable: bool


@dataclass(frozen=True)
class Page:
    lines: list[Line]
    has_earlier: bool
    # The id of its oldest entry, which may have no line.
    start: int


def visible_to(seat: Seat) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=seat.campaign_id)
    return entries if seat.is_gm else entries.filter(Q(secret=False) | Q(seat=seat))


def page(seat: Seat, **filters: Any) -> Page:
    """The latest entries that match, oldest first."""
    entries = visible_to(seat).filter(**filters).select_related("seat")
    judged = entries.annotate(is_overtaken=overtaken(), is_archived=F("campaign__archived"))
    newest = list(judged.order_by("-pk")[: PAGE + 1])
    lines = []
    for entry in reversed(newest[:PAGE]):
        settled = entry.undone or entry.is_overtaken or entry.is_archived or not entry.changes
        if events := entry.events if seat.is_gm else public_events(entry.events):
            lines.append(Line(entry, events, not settled and may_undo(seat, entry)))
    start = min((entry.pk for entry in newest[:PAGE]), default=0)
    return Page(lines, has_earlier=len(newest) > PAGE, start=start)
