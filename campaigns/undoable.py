"""Which entries can be undone, and by whom. The log asks this of every line that it shows."""

from typing import Any, Protocol

from campaigns import sql
from campaigns.events import class_of
from campaigns.models import Campaign, Entry, Seat
from campaigns.models.log import public_events

# A later entry's touch of the same thing blocks an entry's own, unless both only lean on it.
_BLOCKS = """
    later.thing = own.thing AND later.entry_id > own.entry_id AND NOT (own.leans AND later.leans)
"""
# For a query of `entry` rows. Given EXISTS or a join, PostgreSQL works it out for every campaign.
IS_BLOCKED = f"""(
    SELECT 1 FROM campaigns_touch own WHERE own.entry_id = entry.id
    AND (SELECT 1 FROM campaigns_touch later WHERE {_BLOCKS} LIMIT 1) IS NOT NULL LIMIT 1
) IS NOT NULL"""


def blockers(entry: Entry) -> set[int]:
    """The ids of the later entries that changed the same things, and so must be undone first."""
    # Asked for only the first or the last, PostgreSQL reads the touches of every campaign.
    query = f"""
        SELECT later.entry_id FROM campaigns_touch own JOIN campaigns_touch later ON {_BLOCKS}
        WHERE own.entry_id = %s
    """
    return {row.entry_id for row in sql.tuples(query, entry.pk)}


class EntryLike(Protocol):
    """An `Entry`, or a `Line` of the log."""

    @property
    def seat_id(self) -> int: ...
    @property
    def rolled(self) -> bool: ...
    @property
    def needs_gm(self) -> bool: ...
    @property
    def events(self) -> Any: ...


def may_undo(campaign: Campaign, seat: Seat, entry: EntryLike) -> bool:
    """A GM may undo anything, and a player only their own actions.

    Even those are the GM's to undo if they rolled dice, which could otherwise be rolled again until
    they came out well, or if they needed a GM or revealed something.
    """
    if seat.is_gm:
        return True
    if not seat.is_player or entry.seat_id != seat.pk:
        return False
    if entry.rolled or entry.needs_gm:
        return False
    seen = public_events(entry.events)
    return bool(seen) and not any(class_of(campaign.game, each).reveals for each in seen)
