"""Reading the log. Every entry that a page shows passes through here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import F, Q, QuerySet

from campaigns.models import Campaign, Entry, Seat
from campaigns.models.log import public_events
from campaigns.prepared import Prepared, Row
from campaigns.undo import may_undo, overtaken

PAGE = 40
_PAST_THE_END = 2**63 - 1


@dataclass(frozen=True)
class Line:
    """An entry as one seat sees it. Equal lines look the same, so most are never even read."""

    row: Row
    for_gm: bool
    undoable: bool

    @cached_property
    def entry(self) -> Entry:
        return _BEFORE[self.for_gm].model(self.row)

    @property
    def events(self) -> list[dict[str, Any]]:
        events: list[dict[str, Any]] = self.entry.events
        return events if self.for_gm else public_events(events)


@dataclass(frozen=True)
class Page:
    """Its lines are oldest first. One with no events is not to be shown."""

    lines: list[Line]
    has_earlier: bool

    @property
    def start(self) -> int:
        return int(self.lines[0].row.id)


def visible_to(seat: Seat) -> QuerySet[Entry]:
    return _visible(seat.campaign_id, seat.pk, for_gm=seat.is_gm)


def page(campaign: Campaign, seat: Seat, *, before: int = _PAST_THE_END) -> Page:
    return _read(_BEFORE, campaign, seat, min(before, _PAST_THE_END))


def news(campaign: Campaign, seat: Seat, *, since: int) -> Page:
    """What is new, or looks different, after that version."""
    return _read(_SINCE, campaign, seat, since)


def line(campaign: Campaign, seat: Seat, entry: Entry) -> Line | None:
    return next((it for it in _read(_JUST, campaign, seat, entry.pk).lines if it.events), None)


def _visible(campaign: Any, seat: Any, *, for_gm: bool) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=campaign)
    return entries if for_gm else entries.filter(Q(secret=False) | Q(seat=seat))


def _queries(lookup: str, order: str) -> dict[bool, Prepared[Entry]]:
    """One for a GM and one for a player. The order must be an index's, or a long log is slow."""

    def build(for_gm: bool) -> Callable[[Any, Any, Any], QuerySet[Entry]]:
        return lambda campaign, seat, value: (
            _visible(campaign, seat, for_gm=for_gm)
            .filter(**{lookup: value})
            .defer("campaign", "revised", "key", "sent", "leads_to", "changes")
            .annotate(by=F("seat__name"), settled=Q(undone=True) | Q(changes=[]) | Q(overtaken()))
            .order_by(order)[: PAGE + 1]
        )

    return {for_gm: Prepared(build(for_gm)) for for_gm in (True, False)}


_BEFORE = _queries("pk__lt", "-pk")
_SINCE = _queries("revised__gt", "-revised")
_JUST = _queries("pk", "pk")


def _read(queries: dict[bool, Prepared[Entry]], campaign: Campaign, seat: Seat, value: int) -> Page:
    query = queries[seat.is_gm]
    rows = query.statement(campaign.pk, seat.pk, value).run()

    def undoable(row: Row) -> bool:
        return not (row.settled or campaign.archived) and may_undo(campaign, seat, query.model(row))

    # A row begins with its id.
    lines = [Line(row, seat.is_gm, undoable(row)) for row in sorted(rows[:PAGE])]
    return Page(lines, has_earlier=len(rows) > PAGE)
