"""What the server does before it opens, while it serves, and as it closes."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from wainscot.backups import missing
from wainscot.backups.making import database_file
from wainscot.database import locks, outages
from wainscot.database.sqlite3.guard import FileGuard, guarding, guards
from wainscot.folder import ownership
from wainscot.serving import after_play, daily_jobs

logger = logging.getLogger(__name__)

CHECK_SECONDS = 5
# How long a stopping server waits for a backup that is under way.
_PATIENCE_SECONDS = 30


@contextmanager
def around_serving() -> Iterator[None]:
    """Open the database, run background jobs during the block, and back up at the end.

    Only the process that the host started does this, and not its workers.
    """
    with ExitStack() as stack:
        stack.callback(ownership.hand_back, settings.WAINSCOT_DATA_DIR)
        watch = _open_database(stack)
        daily = daily_jobs.DailyJobs()
        # Run them before serving, so that the daily backup is from before today's play.
        daily.check()
        connection.close()
        stack.callback(after_play.back_up)
        when_quiet = after_play.BackupWhenQuiet()
        stack.enter_context(_in_the_background(watch, daily.check, when_quiet.check))
        yield


def migrate() -> None:
    """Migrate the database, unless it seems lost. Every command that uses it starts here."""
    with _explained():
        # A host who changes to PostgreSQL expects it to be empty, and `migrate` tells them enough.
        if (loss := missing.loss()) and not missing.former_sqlite():
            raise CommandError(f"{loss}\nTo start with no campaigns, run `wainscot migrate`.")
        # The first version could be killed between a new app's tables and its note of them.
        call_command("migrate", interactive=False, fake_initial=True, verbosity=0)
    missing.note_change_to_postgresql()


def _open_database(stack: ExitStack) -> Callable[[], None]:
    """Lock and migrate the database. Returns the background job that watches over it."""
    if connection.vendor == "postgresql":
        with _explained():
            lock = stack.enter_context(locks.ServerLock())
        migrate()
        return partial(_renew_lock, lock)
    stack.enter_context(locks.one_server())
    with closing(connection):
        migrate()
    guard = stack.enter_context(guarding(database_file()))
    stack.callback(connection.close)
    return MovedFileBackup(guard).check


def _renew_lock(lock: locks.ServerLock) -> None:
    with suppress(DatabaseError):
        lock.renew()


class MovedFileBackup:
    """Backs up a SQLite file that is moved or deleted, since only this server can still read it."""

    def __init__(self, guard: FileGuard) -> None:
        self._guard, self._was_in_place = guard, True

    def check(self) -> None:
        in_place = self._guard.is_in_place()
        if self._was_in_place and not in_place:
            logger.error(outages.DISPLACED.for_the_host)
            self._guard.checkpoint()
            after_play.back_up()
        self._was_in_place = in_place


@contextmanager
def _in_the_background(*jobs: Callable[[], None]) -> Iterator[None]:
    stop = threading.Event()

    def repeat() -> None:
        while not stop.wait(CHECK_SECONDS):
            for job in jobs:
                try:
                    if not _folder_was_moved():
                        job()
                except Exception:
                    # Were this thread to end, there would be no backups until a restart.
                    logger.exception("Housekeeping stumbled, and will try again.")
            connection.close()

    thread = threading.Thread(target=repeat, name="housekeeping", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(_PATIENCE_SECONDS)


def _folder_was_moved() -> bool:
    """Whether the data folder has moved. A backup would make a new one, and block its return."""
    moved = (guard.is_moved() for guard in list(guards.values()))
    return not settings.WAINSCOT_DATA_DIR.is_dir() and any(moved)


@contextmanager
def _explained() -> Iterator[None]:
    """Turn a database error into a message that tells the host what to check."""
    try:
        yield
    except DatabaseError as error:
        fix = "DATABASE_URL" if os.environ.get("DATABASE_URL") else connection.settings_dict["NAME"]
        if outages.cause_of(error) is None:
            fix = f"{fix}. If the database is damaged, `wainscot restore` lists the backups"
        cause = str(error).strip()
        raise CommandError(f"The database cannot be used: {cause}\nCheck {fix}.") from error
