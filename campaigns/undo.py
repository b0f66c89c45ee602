"""Taking an entry back, in the open."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Protocol

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.utils.translation import gettext as _

from campaigns import changes, recently_deleted, registry
from campaigns.door import Action, raise_version, revise_latest_entries
from campaigns.events import class_of
from campaigns.models import Campaign, Entry, Seat
from campaigns.models.log import public_events
from campaigns.revelations import made_secret
from rules.outcomes import Event, Refusal, in_secret

# The ids of the later entries that block one's Undo. In SQL, as the log asks it of each line.
BLOCKERS = """
    SELECT later.entry_id FROM campaigns_touch own
    JOIN campaigns_touch later ON later.thing = own.thing AND later.entry_id > own.entry_id
    WHERE own.entry_id = {entry} AND NOT (own.leans AND later.leans)
"""


class Done(Protocol):
    """An entry, or a line of the log."""

    @property
    def seat_id(self) -> int: ...
    @property
    def rolled(self) -> bool: ...
    @property
    def needs_gm(self) -> bool: ...
    @property
    def events(self) -> Any: ...


class Blocked(Exception):
    """A later entry changed the same thing."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry


def blockers(entry: Entry) -> QuerySet[Entry]:
    """The later entries that block its Undo."""
    return Entry.objects.filter(pk__in=RawSQL(BLOCKERS.format(entry="%s"), [entry.pk]))


def may_undo(campaign: Campaign, seat: Seat, entry: Done) -> bool:
    """A player who could undo dice could roll until they were happy."""
    if seat.is_gm:
        return True
    if entry.seat_id != seat.pk or entry.rolled or entry.needs_gm:
        return False
    seen = public_events(entry.events)
    return bool(seen) and not any(class_of(campaign.game, each).reveals for each in seen)


def lapse(campaign: Campaign, things: Collection[str]) -> None:
    """These are going for good, so nothing that touched them can be undone any more."""
    raise_version(campaign)
    lapsing = Entry.objects.filter(touches__thing__in=things)
    lapsing.filter(campaign=campaign).update(revised=campaign.version)
    lapsing.update(changes=[])


def undo(action: Action, entry: Entry) -> None:
    campaign = action.campaign
    if not may_undo(campaign, action.seat, entry):
        raise PermissionDenied(
            _("Only the GM can undo a roll, a discovery, a GM's action or someone else's.")
        )
    if entry.undone:
        raise Refusal(_("That has already been undone."))
    if not entry.changes:
        raise Refusal(_("There is nothing to undo in that."))
    if blockers(entry).exists():
        raise Blocked(entry)
    recently_deleted.keep_unmade(action, entry)
    changes.revert(entry.changes, campaign.version, registry.mergers(campaign.game))
    touches = list(entry.touches.all())
    entry.touches.all().delete()
    entry.undone, entry.revised = True, campaign.version
    entry.events = made_secret(entry.events, campaign.game)
    entry.save(update_fields=["undone", "revised", "events"])
    changed = {touch.thing for touch in touches if not touch.leans}
    revise_latest_entries(campaign, changed, {touch.thing for touch in touches})
    _announce(action, entry)


@dataclass(frozen=True)
class Undone(Event):
    kind = "undone"

    who: str
    game: str
    first: dict[str, Any]


def _announce(action: Action, entry: Entry) -> None:
    """Quote its first event, and the first about each other character. Secrets stay so."""
    action.secret = entry.secret
    public = public_events(entry.events)
    first, *rest = public or entry.events
    quoted = {first["facts"].get("who"): first}
    for each in rest:
        if who := each["facts"].get("who"):
            quoted.setdefault(who, each)
    undone = [
        Undone(who=action.seat.name, game=action.campaign.game, first=each)
        for each in quoted.values()
    ]
    action.log(*undone if public else in_secret(*undone))
