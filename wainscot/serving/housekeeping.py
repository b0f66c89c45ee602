"""What the server does before it opens, once a day after that, and as it closes."""

import logging
import os
import threading
import time
from contextlib import suppress

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.utils import timezone

from campaigns.journal.pages import purge_pages
from campaigns.lifecycle import purge_campaigns
from campaigns.models import Campaign
from sheets.characters import purge_characters
from wainscot.backups.making import back_up_daily
from wainscot.database import locks
from wainscot.serving import static_files

logger = logging.getLogger(__name__)

_HOUR = 60 * 60


def migrate() -> None:
    try:
        _check_database()
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        fix = "DATABASE_URL" if os.environ.get("DATABASE_URL") else connection.settings_dict["NAME"]
        if connection.vendor == "sqlite":
            fix = f"{fix}. If it is damaged, `wainscot restore` lists the backups"
        cause = str(error).strip()
        raise CommandError(f"The database cannot be used: {cause}\nCheck {fix}.") from error


def prepare() -> None:
    migrate()
    if not settings.DEBUG:
        with locks.upkeep():
            static_files.collect()
    connection.close()


def back_up() -> bool:
    """Make today's backup if it is due. Returns False if that failed."""
    try:
        if connection.vendor == "sqlite" and Campaign.objects.exists():
            with locks.upkeep():
                back_up_daily()
    except (CommandError, DatabaseError, OSError) as error:
        logger.error("The daily backup failed; trying again in an hour. %s", error)
        return False
    return True


def purge() -> None:
    try:
        with locks.across_hosts("purge"):
            purge_campaigns()
            purge_characters()
            purge_pages()
    except DatabaseError:
        logger.exception("Could not purge what was deleted; trying again tomorrow.")


def start_daily_round() -> None:
    threading.Thread(target=keep_house, name="housekeeping", daemon=True).start()


def keep_house() -> None:
    """It looks at the date every hour, because a sleep stands still while a laptop is shut."""
    purged_on = None
    while True:
        today = timezone.now().date()
        # Nothing goes for good until a backup holds it.
        if back_up() and purged_on != today:
            purge()
            purged_on = today
        connection.close()
        time.sleep(_HOUR)


def close_up() -> None:
    """Fold SQLite's log into its main file, for a host who copies only that. It never waits."""
    if connection.vendor == "sqlite":
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _check_database() -> None:
    """Connect without the pool, which would turn the real cause into a time-out."""
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
