"""How far this request's change has got, so that a failure can be reported truly."""

from contextvars import ContextVar
from enum import Enum, auto

from django.db import transaction


class Progress(Enum):
    UNTOUCHED = auto()
    UNDER_WAY = auto()
    COMMITTED = auto()


# The server runs each request in a context of its own.
progress = ContextVar("progress", default=Progress.UNTOUCHED)


def follow() -> None:
    """Call this inside the transaction that makes the change."""
    progress.set(Progress.UNDER_WAY)
    transaction.on_commit(lambda: progress.set(Progress.COMMITTED))
