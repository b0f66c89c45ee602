"""Keeps a wrong clock or an old backup from shortening the 30 days before a deletion is purged."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.apps import apps
from django.db.models import F, QuerySet
from django.db.models.functions import Least
from django.utils import timezone

from campaigns.models import KEPT_FOR, Campaign, Recoverable
from campaigns.tokens import new_stamps
from campaigns.transactions import writing

# A server that runs one evening a week never sees so long a gap.
LONGEST_STEP = timedelta(days=10)


def follow_clock(last_seen: datetime) -> None:
    """If the clock has jumped, move each deletion's date with it, so the jump costs no days.

    A jump is a wrong clock, a clock put right, or a long time with the server off.
    """
    now = timezone.now()
    jump = now - last_seen
    if abs(jump) > LONGEST_STEP and any(rows.exists() for rows in _deleted()):
        with writing():
            Campaign.objects.update(version=F("version") + 1, stamps=new_stamps())
            for rows in _deleted():
                rows.update(deleted_at=Least(F("deleted_at") + jump, now))


def give_time_to_bring_back() -> None:
    """Restart the days of deletions that are nearly up, in a backup being restored.

    The backup may be restored just for the sake of something that has since been purged.
    """
    now = timezone.now()
    for rows in _deleted():
        rows.filter(deleted_at__lt=now - KEPT_FOR + LONGEST_STEP).update(deleted_at=now)


def _deleted() -> Iterator[QuerySet[Any]]:
    for model in apps.get_models():
        if issubclass(model, Recoverable):
            yield model._base_manager.exclude(deleted_at=None)
