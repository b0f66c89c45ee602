"""Queries that are turned into SQL once, for the few that run at every move.

Building a query and compiling it costs about ten times as much as running it.
"""

import re
from collections import namedtuple
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from django.db import DatabaseError, connection
from django.db.models import Expression, Model, QuerySet

M = TypeVar("M", bound=Model)

# A named tuple of columns, just as the database driver gave them.
Row: TypeAlias = Any
Rows: TypeAlias = tuple[Row, ...]


class Statement(NamedTuple):
    sql: str
    params: tuple[Any, ...]
    row_type: Any = tuple

    def run(self) -> Rows:
        with connection.cursor() as cursor:
            cursor.execute(self.sql, self.params)
            return tuple(map(partial(tuple.__new__, self.row_type), cursor.fetchall()))


@lru_cache(maxsize=1024)
def tables_in(sql: str) -> frozenset[str]:
    """Those that a statement of the ORM's reads or writes."""
    return frozenset(re.findall(r'(?:FROM|JOIN|INTO|UPDATE) "(\w+)"', sql))


def update(model: type[Model], pk: int, values: Mapping[str, Any]) -> None:
    """Set some columns of one row, by their attribute names, as `save(update_fields=...)` would."""
    sql, fields = _update(model, tuple(values))
    pairs = zip(fields, values.values(), strict=True)
    with connection.cursor() as cursor:
        cursor.execute(sql, [*(field.get_db_prep_save(it, connection) for field, it in pairs), pk])
        if not cursor.rowcount:
            raise DatabaseError(f"There is no {model._meta.verbose_name} {pk} to update.")


@lru_cache(maxsize=1024)
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in names]
    quote = connection.ops.quote_name
    columns = ", ".join(f"{quote(field.column or '')} = %s" for field in fields)
    return f"UPDATE {quote(model._meta.db_table)} SET {columns} WHERE id = %s", fields


class Blank(Expression):
    """Where one of a prepared query's values will go."""

    def __init__(self, position: int) -> None:
        super().__init__()
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class Prepared(Generic[M]):
    """`build` makes a queryset of one model, without `select_related`, from its arguments.

    It is called once, with blanks. They are later filled with plain strings, booleans and
    numbers, which no field gets to check or convert.
    """

    def __init__(self, build: Callable[..., QuerySet[M]], blanks: int | None = None) -> None:
        self._build = build
        self._blanks = len(signature(build).parameters) if blanks is None else blanks

    def statement(self, *values: object) -> Statement:
        sql, params, row_type = self._compiled.statement
        filled = [values[each.position] if isinstance(each, Blank) else each for each in params]
        return Statement(sql, tuple(filled), row_type)

    def first(self, *values: object) -> M | None:
        rows = self.statement(*values).run()
        return self.model(rows[0]) if rows else None

    def model(self, row: Row) -> M:
        """A new instance, as the queryset itself would have made it."""
        compiled, values = self._compiled, list(row)
        for position, (converters, column) in compiled.converters.items():
            for convert in converters:
                values[position] = convert(values[position], column, compiled.connection)
        count = len(compiled.fields)
        made: M = compiled.model.from_db(compiled.connection.alias, compiled.fields, values[:count])
        vars(made).update(zip(compiled.annotations, values[count:], strict=True))
        return made

    @cached_property
    def _compiled(self) -> "_Compiled":
        return _Compiled(self._build(*map(Blank, range(self._blanks))))


class _Compiled:
    def __init__(self, queryset: QuerySet[Any]) -> None:
        compiler: Any = queryset.query.get_compiler(queryset.db)
        sql, params = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        self.model, self.connection = queryset.model, compiler.connection
        self.annotations = list(queryset.query.annotation_select)
        own = columns[: len(columns) - len(self.annotations)]
        self.fields = [column.target.attname for column in own]
        self.converters = compiler.get_converters(columns)
        row_type = namedtuple("Row", [*self.fields, *self.annotations])  # type: ignore[misc]
        self.statement = Statement(sql, tuple(params), row_type)
