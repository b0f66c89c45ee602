"""One writer at a time for each campaign, and how far this request's change has got."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from enum import Enum, auto

from django.db import connection, transaction

from campaigns import pool
from campaigns.models import Campaign
from campaigns.state import read_campaign

# SQLite makes waiting writers poll, which starves some for seconds. Here they queue instead.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        _leave_read_only_session()
    queue = _sqlite_writer if connection.vendor == "sqlite" else nullcontext()
    with queue, transaction.atomic():
        yield


@contextmanager
def one_at_a_time(name: str) -> Iterator[None]:
    """A transaction for when there is no campaign to lock yet."""
    with writing():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [name])
        yield


@contextmanager
def locked(campaign_id: int) -> Iterator[Campaign]:
    """A transaction that holds the campaign, freshly read. It may be nested."""
    with writing():
        yield read_campaign(campaign_id, for_update=True)


def _leave_read_only_session() -> None:
    """A connection made while the database was read-only stays so. Checking takes no query."""
    connection.ensure_connection()
    if connection.connection.info.parameter_status("default_transaction_read_only") == "on":
        pool.renew()


class Progress(Enum):
    """So that the page for a failure can say whether the change was saved."""

    UNTOUCHED = auto()
    UNDER_WAY = auto()
    COMMITTED = auto()


# The server runs each request in a context of its own.
progress = ContextVar("progress", default=Progress.UNTOUCHED)


def follow_commit() -> None:
    """Mark the change as under way, and as committed once it is. Call it in the transaction."""
    progress.set(Progress.UNDER_WAY)
    transaction.on_commit(lambda: progress.set(Progress.COMMITTED))
