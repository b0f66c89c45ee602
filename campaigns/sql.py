"""SQL written by hand, for the few queries of every move and every page.

The ORM takes several times as long to build a query as the database does to run it. Everywhere
else that does not matter, and the ORM is used. The SQL must suit both SQLite and PostgreSQL.
"""

from collections import namedtuple
from functools import cache
from typing import Any, TypeVar

from django.db import DatabaseError, connection
from django.db.models import Model

M = TypeVar("M", bound=Model)


def first(model: type[M], sql: str, *values: object) -> M | None:
    return next(iter(model._default_manager.raw(sql, values)), None)


def tuples(sql: str, *values: object) -> list[Any]:
    """Named tuples, with the values as the database's driver gives them."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values)  # type: ignore[arg-type]
        row_type = _row_type(*(column[0] for column in cursor.description))
        return list(map(row_type._make, cursor.fetchall()))


@cache
def _row_type(*names: str) -> Any:
    return namedtuple("Row", names)


def update(model: type[Model], pk: int, **columns: object) -> None:
    """As `filter(pk=pk).update(**columns)`, for plain values and a row that must exist."""
    fields: list[Any] = [model._meta.get_field(name) for name in columns]
    quote = connection.ops.quote_name
    settings = ", ".join(f"{quote(field.column)} = %s" for field in fields)
    values = [field.get_db_prep_save(columns[field.attname], connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {model._meta.db_table} SET {settings} WHERE id = %s", [*values, pk])
        if not cursor.rowcount:
            raise DatabaseError(f"There is no {model._meta.verbose_name} {pk} to update.")
