"""Sections whose records map closely onto rows of the database.

A record's fields are the file format, and only they are written. A field named for a column holds
that column, one named for a foreign key holds an id, and one named for dependent rows lists them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Annotated, Any, ClassVar, NamedTuple, get_args

from django.db.models import Model, QuerySet
from pydantic import RootModel

from sheets.files.campaigns.parsing import DiskList
from sheets.files.campaigns.sections import Checker, Export, Importer, Section, records_of
from sheets.files.records import Record, validated

_AT_ONCE = 200


class Row(Record):
    model: ClassVar[type[Model]]
    # Left out of a player's file, so each needs a default.
    gm_only: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def describe(cls, row: Any, export: Export) -> dict[str, Any]:
        plan = _plan(cls)
        described = {name: getattr(row, name) for name in plan.columns}
        # A column holds an empty object where the file has null.
        described |= {name: None for name, value in described.items() if value == {}}
        if plan.has_id:
            described["id"] = export.number(cls.model, row.pk)
        for name, target in plan.references.items():
            described[name] = export.ids[target].get(getattr(row, f"{name}_id"))
        for name, (record, _parent) in plan.dependents.items():
            rows = sorted(getattr(row, name).all(), key=lambda each: each.pk)
            described[name] = record.describe_all(rows, export)
        return {k: v for k, v in described.items() if export.for_gm or k not in cls.gm_only}

    @classmethod
    def describe_all(cls, rows: Sequence[Any], export: Export) -> list[dict[str, Any]]:
        # Numbered first, since one may refer to a later one.
        for row in rows:
            export.number(cls.model, row.pk)
        return [cls.describe(row, export) for row in rows]

    def unsaved(self, importer: Importer) -> Any:
        """Its row, not yet joined to its campaign or its parent."""
        plan = _plan(type(self))
        given = {name for name in plan.columns if getattr(self, name) is not None}
        columns = self.model_dump(include=given)
        for name, target in plan.references.items():
            columns[f"{name}_id"] = importer.pks[target].get(getattr(self, name))
        return self.model(**columns)

    def check_references(self, checker: Checker, place: str) -> None:
        for name, target in _plan(type(self)).references.items():
            if (number := getattr(self, name)) is not None:
                checker.require(target, number, f"{place}.{name}")


@dataclass
class Rows(Section[DiskList[Row]]):
    """A section of one model's rows.

    Its `shape` is a list of records, annotated with its checks, or else one record or None.
    """

    name: str
    record: type[Row]
    shape: Any
    select: Callable[[Export], QuerySet[Any]]

    def write(self, export: Export) -> Any:
        described = self._described(export)
        return next(described, None) if self._is_single else described

    def check(self, parsed: Any, checker: Checker) -> DiskList[Row]:
        found = DiskList(self._declared(parsed, checker))
        if checks := getattr(self.shape, "__metadata__", ()):
            # The checks on the whole list read it from the disk.
            whole: Any = Annotated[Any, *checks]
            validated(RootModel[whole], found, at=self.name)
        for index, each in enumerate(found):
            at = self.name if self._is_single else f"{self.name}[{index}]"
            for record, place in _walk(each, at):
                record.check_references(checker, place)
        return found

    def store(self, checked: DiskList[Row], importer: Importer) -> None:
        """Stores all records before any of their dependents, which may refer to a later record."""
        pks: list[int] = []
        for batch in checked.batches():
            pks += _insert(
                self.record, "campaign", [(it, importer.campaign.pk) for it in batch], importer
            )
            importer.give_way()
        remaining = iter(pks)
        for batch in checked.batches() if _plan(self.record).dependents else ():
            _store_dependents(self.record, list(zip(batch, remaining, strict=False)), importer)
            importer.give_way()

    def _described(self, export: Export) -> Iterator[dict[str, Any]]:
        selected = self.select(export).order_by("pk")
        # Numbered first, since one may refer to a later one.
        for pk in selected.values_list("pk", flat=True):
            export.number(self.record.model, pk)
        rows = selected.prefetch_related(*_plan(self.record).dependents).iterator(_AT_ONCE)
        while batch := list(islice(rows, _AT_ONCE)):
            yield from self.record.describe_all(batch, export)

    def _declared(self, parsed: Any, checker: Checker) -> Iterator[Row]:
        placed: Iterable[tuple[Row, str]] = ()
        if not self._is_single:
            placed = records_of(self.record, parsed, self.name)
        elif parsed is not None:
            placed = [(validated(self.record, parsed, at=self.name), self.name)]
        for each, at in placed:
            for record, place in _walk(each, at):
                checker.count(place)
                if number := getattr(record, "id", None):
                    checker.declare(record.model, number, f"{place}.id")
            yield each

    @property
    def _is_single(self) -> bool:
        return type(None) in get_args(self.shape)


def for_the_gm(model: type[Model]) -> Callable[[Export], QuerySet[Any]]:
    """Selects all of a campaign's rows for its GM, and none for a player."""

    def select(export: Export) -> QuerySet[Any]:
        rows = model._default_manager.filter(campaign=export.campaign)
        return rows if export.for_gm else rows.none()

    return select


class _Plan(NamedTuple):
    has_id: bool
    columns: list[str]
    references: dict[str, type[Model]]
    # Each with its record, and the name by which that refers to its parent.
    dependents: dict[str, tuple[type[Row], str]]


@cache
def _plan(record: type[Row]) -> _Plan:
    """Match a record's fields to its model's. Any others are left to the record's own methods."""
    plan = _Plan("id" in record.model_fields, [], {}, {})
    stored: dict[str, Any] = {each.name: each for each in record.model._meta.get_fields()}
    for name, declared in record.model_fields.items():
        if name == "id" or name not in stored:
            continue
        if stored[name].one_to_many:
            plan.dependents[name] = (get_args(declared.annotation)[0], stored[name].field.name)
        elif stored[name].is_relation:
            plan.references[name] = stored[name].related_model
        else:
            plan.columns.append(name)
    return plan


def _walk(found: Row | Sequence[Row] | None, place: str) -> Iterator[tuple[Row, str]]:
    if isinstance(found, Row):
        yield found, place
        for name in _plan(type(found)).dependents:
            yield from _walk(getattr(found, name), f"{place}.{name}")
    else:
        for index, record in enumerate(found or ()):
            yield from _walk(record, f"{place}[{index}]")


def _insert(
    kind: type[Row], parent: str, owned: Sequence[tuple[Row, int]], importer: Importer
) -> list[int]:
    """Insert records, each given with its parent's primary key, and return their own."""
    rows = [record.unsaved(importer) for record, _parent in owned]
    for row, (_record, parent_pk) in zip(rows, owned, strict=True):
        setattr(row, f"{parent}_id", parent_pk)
    kind.model._default_manager.bulk_create(rows)
    for row, (record, _parent) in zip(rows, owned, strict=True):
        if number := getattr(record, "id", None):
            importer.pks[kind.model][number] = row.pk
    return [row.pk for row in rows]


def _store_dependents(
    kind: type[Row], stored: Sequence[tuple[Row, int]], importer: Importer
) -> None:
    for name, (dependent, link) in _plan(kind).dependents.items():
        below = [(each, pk) for record, pk in stored for each in getattr(record, name)]
        pks = _insert(dependent, link, below, importer)
        _store_dependents(
            dependent, [(it[0], pk) for it, pk in zip(below, pks, strict=True)], importer
        )
