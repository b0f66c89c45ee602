"""Backing up what has been played, once the table goes quiet and when the server stops."""

import logging
import time
from contextlib import suppress

from django.core.management import CommandError
from django.db import Error
from django.db.models import Count, Max, Sum

from campaigns.models import Campaign
from wainscot.backups.making import back_up_after_play
from wainscot.database import locks

logger = logging.getLogger(__name__)

QUIET_SECONDS = 5 * 60
# A server with many tables may never go quiet.
LONGEST_WAIT_SECONDS = 60 * 60
_PATIENCE_SECONDS = 5


class BackupWhenQuiet:
    """Watches the campaigns' versions, and backs up once they have stopped changing."""

    def __init__(self) -> None:
        self._versions: object = None
        self._last_change = time.monotonic()
        # When the oldest change that is in no backup was noticed.
        self._first_change: float | None = None

    def check(self) -> None:
        now = time.monotonic()
        # Whoever writes to a campaign raises its version. An outage is for requests to report.
        with suppress(Error):
            versions = Campaign.objects.aggregate(Count("pk"), Max("pk"), Sum("version"))
            if versions != self._versions:
                self._versions, self._last_change = versions, now
                self._first_change = now if self._first_change is None else self._first_change
        if self._first_change is not None and (
            now - self._last_change >= QUIET_SECONDS
            or now - self._first_change >= LONGEST_WAIT_SECONDS
        ):
            self._first_change = None
            if not back_up():
                # The next check then sees a change, and so starts the wait again.
                self._versions = None


def back_up() -> bool:
    """Returns False if it failed."""
    try:
        with locks.maintenance(_PATIENCE_SECONDS):
            back_up_after_play()
    except (CommandError, OSError) as error:
        logger.error("The backup of the latest play failed. %s", error)
        return False
    return True
