"""Sections whose records are rows of the database, near enough.

A record's fields are the format, and only they are written. One that is named for a column holds
that column, one named for a foreign key holds an id, and one named for dependent rows lists them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple, get_args

from django.db.models import Model, QuerySet
from pydantic import RootModel

from exchange.archives.sections import Arrival, Export, Inspection, Section
from exchange.records import Record, validated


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
        # First, since one may refer to a later one.
        for row in rows:
            export.number(cls.model, row.pk)
        return [cls.describe(row, export) for row in rows]

    def unsaved(self, arrival: Arrival) -> Any:
        """Its row, not yet joined to its campaign or its parent."""
        plan = _plan(type(self))
        given = {name for name in plan.columns if getattr(self, name) is not None}
        columns = self.model_dump(include=given)
        for name, target in plan.references.items():
            columns[f"{name}_id"] = arrival.pks[target].get(getattr(self, name))
        return self.model(**columns)

    def check_references(self, inspection: Inspection, place: str) -> None:
        for name, target in _plan(type(self)).references.items():
            if (number := getattr(self, name)) is not None:
                inspection.require(target, number, f"{place}.{name}")


@dataclass
class Rows(Section[Sequence[Row]]):
    """`shape` is a list of records, or else one record or None."""

    name: str
    record: type[Row]
    shape: Any
    select: Callable[[Export], QuerySet[Any]]

    def write(self, export: Export) -> Any:
        rows = self.select(export).order_by("pk").prefetch_related(*_plan(self.record).dependents)
        described = self.record.describe_all(list(rows), export)
        return next(iter(described), None) if self._is_single else described

    def check(self, parsed: Any, inspection: Inspection) -> Sequence[Row]:
        found = validated(RootModel[self.shape], parsed, at=self.name).root  # type: ignore[name-defined]
        placed = list(_walk(found, self.name))
        for record, place in placed:
            if number := getattr(record, "id", None):
                inspection.declare(record.model, number, f"{place}.id")
        for record, place in placed:
            record.check_references(inspection, place)
        return [found] if isinstance(found, Row) else found or []

    def store(self, checked: Sequence[Row], arrival: Arrival) -> None:
        _store(self.record, "campaign", [(each, arrival.campaign) for each in checked], arrival)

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
    """A field that the model lacks is left to the record's own methods."""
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


def _store(
    kind: type[Row], parent: str, owned: Sequence[tuple[Row, Model]], arrival: Arrival
) -> None:
    """All the rows of one model at once, and then their dependents."""
    made = [(record, record.unsaved(arrival)) for record, _owner in owned]
    for (_record, row), (_same, owner) in zip(made, owned, strict=True):
        setattr(row, parent, owner)
    kind.model._default_manager.bulk_create(row for _record, row in made)
    for record, row in made:
        if number := getattr(record, "id", None):
            arrival.pks[kind.model][number] = row.pk
    for name, (dependent, link) in _plan(kind).dependents.items():
        below = [(each, row) for record, row in made for each in getattr(record, name)]
        _store(dependent, link, below, arrival)
