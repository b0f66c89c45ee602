"""Taking an entry back, in the open."""

from collections.abc import Collection
from typing import Any, Protocol

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from campaigns import changes, registry
from campaigns.door import Action, raise_version, revise_latest_entries
from campaigns.models import Campaign, Entry, Seat, Touch
from campaigns.models.log import public_events
from rules.outcomes import Refusal, event, in_secret


class Done(Protocol):
    """An entry, or a line of the log."""

    @property
    def seat_id(self) -> int: ...
    @property
    def rolled(self) -> bool: ...
    @property
    def events(self) -> Any: ...


def overtaken() -> Exists:
    """For a query of entries: has a later one that still stands touched the same thing?"""
    later = Touch.objects.filter(thing=OuterRef("thing"), entry__gt=OuterRef("entry"))
    return Exists(Touch.objects.filter(Exists(later), entry=OuterRef("pk")))


def may_undo(campaign: Campaign, seat: Seat, entry: Done) -> bool:
    """A player who could undo dice could roll until they were happy."""
    if seat.is_gm:
        return True
    if entry.seat_id != seat.pk or entry.rolled:
        return False
    seen = [each["kind"] for each in public_events(entry.events)]
    return bool(seen) and not any(registry.is_revelation(campaign.game, kind) for kind in seen)


def lapse(campaign: Campaign, things: Collection[str]) -> None:
    """These are going for good, so nothing that touched them can be undone any more."""
    raise_version(campaign)
    Entry.objects.filter(touches__thing__in=things).update(changes=[])
    revise_latest_entries(campaign, things)


def undo(action: Action, entry: Entry) -> None:
    if not may_undo(action.campaign, action.seat, entry):
        raise PermissionDenied(
            _("Only the GM can undo a roll, a discovery, or what someone else did.")
        )
    if entry.undone:
        raise Refusal(_("That has already been undone."))
    if not entry.changes:
        raise Refusal(_("There is nothing to undo in that."))
    if Entry.objects.filter(overtaken(), pk=entry.pk).exists():
        raise Refusal(_("Something later changed the same thing. Undo that first."))
    changes.revert(entry.changes)
    things = [touch.thing for touch in entry.touches.all()]
    entry.touches.all().delete()
    entry.undone, entry.revised = True, action.campaign.version
    entry.save(update_fields=["undone", "revised"])
    revise_latest_entries(action.campaign, things)
    action.secret = entry.secret
    # What is quoted must be no more secret than the quotation.
    public = public_events(entry.events)
    first = (public or entry.events)[0]
    undone = event("undone", who=action.seat.name, game=action.campaign.game, first=first)
    action.log(*[undone] if public else in_secret(undone))
