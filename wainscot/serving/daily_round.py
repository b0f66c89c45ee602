"""Backing up SQLite and purging what was deleted, once a day."""

import logging
import threading
import time
from datetime import date

from django.core.management import CommandError
from django.db import Error, connection
from django.utils import timezone

from campaigns.journal.pages import purge_pages
from campaigns.lifecycle import purge_campaigns
from campaigns.models import Campaign
from sheets.characters import purge_characters
from wainscot.backups.making import back_up_daily
from wainscot.database import locks

logger = logging.getLogger(__name__)

_HOUR = 60 * 60


def start() -> None:
    """The first round is over when this returns, so that even a short run has its backup."""
    threading.Thread(target=repeat, args=[make()], name="daily-round", daemon=True).start()


def repeat(done_on: date | None) -> None:
    """It looks at the date every hour, because a sleep stands still while a laptop is shut."""
    while True:
        time.sleep(_HOUR)
        done_on = make(done_on)


def make(done_on: date | None = None) -> date | None:
    """Returns the last day whose round was completed."""
    today = timezone.now().date()
    # Nothing goes for good until a backup holds it.
    if back_up() and done_on != today and purge():
        done_on = today
    connection.close()
    return done_on


def back_up() -> bool:
    """Make today's backup if it is due. Returns False if that failed."""
    try:
        if connection.vendor == "sqlite" and Campaign.objects.exists():
            with locks.upkeep():
                back_up_daily()
    except (CommandError, Error, OSError) as error:
        logger.error("The daily backup failed; trying again in an hour. %s", error)
        return False
    return True


def purge() -> bool:
    """Returns False if it failed."""
    try:
        with locks.across_hosts("purge"):
            purge_campaigns()
            purge_characters()
            purge_pages()
    except Error as error:
        logger.error("Could not purge what was deleted; trying again in an hour. %s", error)
        return False
    return True
