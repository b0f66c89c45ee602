"""Telling a failing disk or database from a bug, and naming it to players and to the host."""

import errno
import sqlite3
from typing import NamedTuple

import psycopg
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Cause(NamedTuple):
    for_players: Promise | str
    for_the_host: str
    # Whether a commit that fails in this way is known to have written nothing.
    certain: bool = True


FULL = Cause(_("the server’s disk is full"), "Nothing can be saved: the disk is full.")
UNWRITABLE = Cause(
    _("the server cannot write to its disk"),
    "Nothing can be saved: the disk refuses writes. Check its space, quota and health.",
)
READ_ONLY = Cause(
    _("the server’s database is read-only"), "Nothing can be saved: the database is read-only."
)
BUSY = Cause(
    _("the server’s database is busy"), "Nothing can be saved: another program locks the database."
)
UNREACHABLE = Cause(
    _("the server cannot reach its database"), "The database does not answer.", certain=False
)
DISPLACED = Cause(
    _("the server’s database has been moved or replaced"),
    "Nothing can be saved: the database's files have been moved, deleted or replaced. "
    "Move them back, or stop Wainscot and start it again.",
)


class Displaced(sqlite3.OperationalError):
    """The file that the server opened is no longer the one at its path."""

    cause = DISPLACED

    def __init__(self, path: object) -> None:
        super().__init__(f"{path} has been moved, deleted or replaced")


class DisplacedInCommit(Displaced):
    cause = DISPLACED._replace(certain=False)


_BY_ERRNO = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EFBIG: UNWRITABLE,
    errno.EROFS: UNWRITABLE,
}
_BY_SQLSTATE = {"53100": FULL, "58030": UNWRITABLE, "25006": READ_ONLY}
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR_WRITE: UNWRITABLE,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_IOERR: UNREACHABLE,
    sqlite3.SQLITE_CANTOPEN: UNREACHABLE,
}


def cause_of(error: BaseException | None) -> Cause | None:
    """The outage behind an error, or None for a bug.

    It follows the chain, because Django wraps the driver's error and cleaning up may raise another.
    """
    while error is not None:
        if cause := _recognise(error):
            return cause
        error = error.__cause__ or error.__context__
    return None


def _recognise(error: BaseException) -> Cause | None:
    if isinstance(error, Displaced):
        return error.cause
    if isinstance(error, sqlite3.Error):
        # The low byte of an extended code is its family.
        code = getattr(error, "sqlite_errorcode", 0)
        return _BY_SQLITE_CODE.get(code) or _BY_SQLITE_CODE.get(code & 0xFF)
    if isinstance(error, psycopg.Error):
        if error.diag.severity_nonlocalized == "ERROR":
            return _BY_SQLSTATE.get(error.sqlstate or "")
        # Anything graver ends the session, and an error with no severity never reached one.
        return UNREACHABLE if isinstance(error, psycopg.OperationalError) else None
    return _BY_ERRNO.get(error.errno or 0) if isinstance(error, OSError) else None
