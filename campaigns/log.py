"""Reading the log. Every entry that a page shows passes through here."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet

from campaigns.models import Entry, Seat
from campaigns.models.log import public_events
from campaigns.prepared import Prepared, Row, Rows
from campaigns.state import CampaignState
from campaigns.undo import may_undo, overtaken

PAGE = 40
_PAST_THE_END = 2**63 - 1


class Line(NamedTuple):
    """An entry as a seat sees it. Equal lines look the same, so one drawing serves for them all."""

    id: int
    seat_id: int
    by: str
    created_at: datetime
    events_json: str
    secret: bool
    rolled: bool
    real_dice: bool
    undone: bool
    fold: str
    with_asides: bool
    needs_gm: bool
    undoable: bool = False
    # This seat could undo it, but for a later entry.
    blocked: bool = False

    @property
    def events(self) -> list[dict[str, Any]]:
        """A line with none is not to be shown."""
        events: list[dict[str, Any]] = json.loads(self.events_json)
        return events if self.with_asides else public_events(events)

    @property
    def at(self) -> datetime:
        # SQLite gives no time zone.
        return self.created_at.replace(tzinfo=self.created_at.tzinfo or UTC)


class Page(NamedTuple):
    """Its lines are oldest first."""

    lines: list[Line]
    has_earlier: bool

    @property
    def start(self) -> int:
        return self.lines[0].id


def visible_to(seat: Seat) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=seat.campaign_id)
    return entries if seat.is_gm else entries.filter(_open_to(seat.pk))


def page(state: CampaignState, seat: Seat, *, before: int = _PAST_THE_END) -> Page:
    query = _BEFORE if seat.is_gm else _OPEN_BEFORE
    rows = state.rows(query, state.campaign.pk, min(before, _PAST_THE_END), seat.pk)
    return Page(_lines(state, seat, rows[:PAGE]), has_earlier=len(rows) > PAGE)


def news(state: CampaignState, seat: Seat, *, since: int) -> Page | None:
    """What is new, or looks different, after that version. None if the log must start afresh."""
    # The same query for every seat, so that a push runs it once.
    rows = state.rows(_SINCE, state.campaign.pk, since)
    if len(rows) > PAGE:
        return None
    lines = _lines(state, seat, rows)
    # A public entry that has nothing for this seat was taken back, and the page may still show it.
    if not seat.is_gm and any(not each.secret and not each.events for each in lines):
        return None
    return Page(lines, has_earlier=False)


def line(state: CampaignState, seat: Seat, entry: Entry) -> Line | None:
    lines = _lines(state, seat, state.rows(_JUST, state.campaign.pk, entry.pk))
    return next((each for each in lines if each.events), None)


def _open_to(player: Any) -> Q:
    return Q(secret=False) | Q(seat=player)


def _lines(state: CampaignState, seat: Seat, rows: Rows) -> list[Line]:
    is_gm = seat.is_gm

    def line_of(row: Row) -> Line:
        # Most entries have nothing secret in them, and look the same to the GM as to a player.
        with_asides = is_gm and '"secret"' in row.events
        return Line(
            *(row.id, row.seat_id, row.by, row.created_at, row.events, row.secret, row.rolled),
            *(row.real_dice, row.undone, row.fold, with_asides, row.needs_gm),
        )

    lines = []
    for row in sorted(rows, key=attrgetter("id")):
        if is_gm or not row.secret or row.seat_id == seat.pk:
            made = line_of(row)
            stands = not (row.settled or state.campaign.archived)
            if stands and may_undo(state.campaign, seat, made):
                made = made._replace(undoable=not row.overtaken, blocked=bool(row.overtaken))
            lines.append(made)
    return lines


def _query(narrow: Callable[..., Q], order: str, blanks: int) -> Prepared[Entry]:
    """The order must be an index's, or a long log would be slow."""

    def build(campaign: Any, *values: Any) -> QuerySet[Entry]:
        entries = Entry.objects.filter(narrow(*values), campaign=campaign)
        settled = Q(undone=True) | Q(changes=[])
        shown = entries.defer("campaign", "revised", "key", "sent", "leads_to", "changes")
        marked = shown.annotate(by=F("seat__name"), settled=settled, overtaken=overtaken())
        return marked.order_by(order)[: PAGE + 1]

    return Prepared(build, blanks)


_BEFORE = _query(lambda entry, _seat: Q(pk__lt=entry), "-pk", 3)
_OPEN_BEFORE = _query(lambda entry, seat: Q(pk__lt=entry) & _open_to(seat), "-pk", 3)
_SINCE = _query(lambda version: Q(revised__gt=version), "-revised", 2)
_JUST = _query(lambda entry: Q(pk=entry), "pk", 2)
