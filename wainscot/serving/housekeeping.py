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
from wainscot.database.sqlite3.holding import Hold, holding, holds
from wainscot.folder import ownership
from wainscot.serving import after_play, daily_round

logger = logging.getLogger(__name__)

LOOK_SECONDS = 5
# For a backup that is under way when the server stops.
_PATIENCE_SECONDS = 30


@contextmanager
def keeping_house() -> Iterator[None]:
    """Serve inside this, in the one process that the host started."""
    with ExitStack() as house:
        house.callback(ownership.hand_back, settings.WAINSCOT_DATA_DIR)
        watch = _open_database(house)
        days = daily_round.Round()
        # Before opening, so that the backup is from before the evening.
        days.look()
        connection.close()
        house.callback(after_play.back_up)
        house.enter_context(_in_the_background(watch, days.look, after_play.Listener().look))
        yield


def migrate() -> None:
    """Every command that uses the database begins here."""
    with _explained():
        # A host who changes to PostgreSQL expects it to be empty, and `migrate` tells them enough.
        if (loss := missing.loss()) and not missing.former_sqlite():
            raise CommandError(f"{loss}\nTo start with no campaigns, run `wainscot migrate`.")
        # The first version could be killed between a new app's tables and its note of them.
        call_command("migrate", interactive=False, fake_initial=True, verbosity=0)
    missing.note_change_to_postgresql()


def _open_database(house: ExitStack) -> Callable[[], None]:
    """Returns how to watch over it."""
    if connection.vendor == "postgresql":
        with _explained():
            in_use = house.enter_context(locks.InUse())
        migrate()
        return partial(_stay_in_use, in_use)
    house.enter_context(locks.one_server())
    with closing(connection):
        migrate()
    hold = house.enter_context(holding(database_file()))
    house.callback(connection.close)
    return Rescue(hold).look


def _stay_in_use(in_use: locks.InUse) -> None:
    with suppress(DatabaseError):
        in_use.renew()


class Rescue:
    """A file that is moved or deleted can be read only for as long as the server runs."""

    def __init__(self, hold: Hold) -> None:
        self._hold, self._was_in_place = hold, True

    def look(self) -> None:
        in_place = self._hold.is_in_place()
        if self._was_in_place and not in_place:
            logger.error(outages.DISPLACED.for_the_host)
            self._hold.fold_log()
            after_play.back_up()
        self._was_in_place = in_place


@contextmanager
def _in_the_background(*chores: Callable[[], None]) -> Iterator[None]:
    stop = threading.Event()

    def repeat() -> None:
        while not stop.wait(LOOK_SECONDS):
            for chore in chores:
                try:
                    if not _folder_is_away():
                        chore()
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


def _folder_is_away() -> bool:
    """With the database safe in it. A backup would make a new one, in the way of moving it back."""
    moved = (hold.is_moved() for hold in list(holds.values()))
    return not settings.WAINSCOT_DATA_DIR.is_dir() and any(moved)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        fix = "DATABASE_URL" if os.environ.get("DATABASE_URL") else connection.settings_dict["NAME"]
        if outages.cause_of(error) is None:
            fix = f"{fix}. If the database is damaged, `wainscot restore` lists the backups"
        cause = str(error).strip()
        raise CommandError(f"The database cannot be used: {cause}\nCheck {fix}.") from error
