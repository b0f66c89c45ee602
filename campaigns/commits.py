"""How far this request's change has got, so that an error page can say whether it was saved."""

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
    """Mark the change as under way, and as committed once it is. Call it in the transaction."""
    progress.set(Progress.UNDER_WAY)
    transaction.on_commit(lambda: progress.set(Progress.COMMITTED))
