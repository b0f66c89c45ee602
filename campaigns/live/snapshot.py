from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection

# Not `atomic`, which on SQLite would take the write lock.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}
_is_open = ContextVar("is_open", default=False)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query in here sees the same moment, whatever is committed meanwhile. Write nothing."""
    if _is_open.get() or connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        opened = _is_open.set(True)
        try:
            yield
        finally:
            _is_open.reset(opened)
            cursor.execute("ROLLBACK")
