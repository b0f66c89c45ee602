"""What the server does before it opens, and once a day after that."""

import logging
import os
import threading
import time

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from filelock import FileLock

from campaigns.journal.pages import purge_pages
from campaigns.lifecycle import purge_campaigns
from sheets.characters import purge_characters
from wainscot import static_files

logger = logging.getLogger(__name__)

_DAY = 24 * 60 * 60


def migrate() -> None:
    try:
        with FileLock(settings.WAINSCOT_DATA_DIR / "prepare.lock"):
            _check_database()
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        fix = "DATABASE_URL" if os.environ.get("DATABASE_URL") else connection.settings_dict["NAME"]
        cause = str(error).strip()
        raise CommandError(f"The database cannot be used: {cause}\nCheck {fix}.") from error


def prepare() -> None:
    migrate()
    if not settings.DEBUG:
        with FileLock(settings.WAINSCOT_DATA_DIR / "prepare.lock"):
            static_files.collect()
    connection.close()


def purge() -> None:
    try:
        purge_campaigns()
        purge_characters()
        purge_pages()
    except DatabaseError:
        logger.exception("Could not purge what was deleted; trying again tomorrow.")


def purge_daily() -> None:
    threading.Thread(target=_purge_forever, name="purge", daemon=True).start()


def _check_database() -> None:
    """Connect without the pool, which would turn the real cause into a time-out."""
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]


def _purge_forever() -> None:
    while True:
        purge()
        connection.close()
        time.sleep(_DAY)
