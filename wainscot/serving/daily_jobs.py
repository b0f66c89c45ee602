"""Backing up and purging what was deleted, once a day."""

import logging
from contextlib import suppress
from datetime import date, datetime, timedelta

from django.conf import settings
from django.core.management import CommandError
from django.db import Error
from django.utils import timezone

from campaigns import purging
from campaigns.journal.pages import purge_pages
from campaigns.lifecycle import purge_campaigns
from campaigns.models import Campaign, Entry
from campaigns.recently_deleted import purge_deletions
from sheets.characters import purge_characters
from wainscot.backups.making import back_up_daily
from wainscot.database import locks
from wainscot.folder import CLOCK_FILE

logger = logging.getLogger(__name__)

_HOUR = timedelta(hours=1)


class DailyJobs:
    def __init__(self) -> None:
        self._tried_at: datetime | None = None
        self.purged_on: date | None = None

    def check(self) -> None:
        """Run what is due. That goes by the date, because a timer stops while a laptop is shut."""
        now = timezone.now()
        if self._tried_at and abs(now - self._tried_at) < _HOUR:
            return
        self._tried_at = now
        # Follow the clock even if the backup fails, since pages show the days until a purge.
        with suppress(Error, OSError):
            _follow_clock()
        # Nothing is purged until a backup holds it.
        if back_up() and self.purged_on != now.date() and purge():
            self.purged_on = now.date()


def back_up() -> bool:
    """Make today's backup if it is due. Returns False if that failed."""
    try:
        if Campaign.objects.exists():
            with locks.maintenance():
                back_up_daily()
    except (CommandError, Error, OSError) as error:
        logger.error("The daily backup failed; trying again in an hour. %s", error)
        return False
    return True


def purge() -> bool:
    """Remove for good what was deleted long enough ago. Returns False if that failed."""
    try:
        with locks.across_hosts("purge"):
            _follow_clock()
            purge_campaigns()
            purge_characters()
            purge_pages()
            purge_deletions()
    except (Error, OSError) as error:
        logger.error("Could not purge what was deleted; trying again in an hour. %s", error)
        return False
    return True


def _follow_clock() -> None:
    """Note the time, so that a leap of the clock does not count towards a purge."""
    note = settings.WAINSCOT_DATA_DIR / CLOCK_FILE
    try:
        last_seen = datetime.fromisoformat(note.read_text())
    except (FileNotFoundError, ValueError):
        latest = Entry.objects.order_by("-pk").values_list("created_at", flat=True).first()
        last_seen = latest or timezone.now()
    purging.follow_clock(last_seen)
    note.write_text(timezone.now().isoformat())
