"""Writing rows in a way that can be taken back."""

from collections.abc import Callable, Mapping
from typing import Any, NotRequired, TypeAlias, TypedDict

from django.apps import apps
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import sql
from campaigns.models import Entry, Recoverable, Tracked
from rules.outcomes import Refusal


class Change(TypedDict):
    """The columns that changed. `before` is None for a new row, and `after` for a deleted one."""

    model: str
    pk: int
    before: dict[str, Any] | None
    after: dict[str, Any] | None
    # For a row that holds several things: the name of the merger that takes this one back.
    merger: NotRequired[str]


# Gives the columns to write, leaving what others have changed in the row since.
Merger: TypeAlias = Callable[[Change], dict[str, Any]]


def save(row: Tracked) -> Change | None:
    """Write only what differs from the stored row, if anything does."""
    stored = row.stored
    if stored is None:
        row.save()
        before, after = None, row.columns()
    else:
        after = {name: value for name, value in row.columns().items() if value != stored[name]}
        if not after:
            return None
        before = {name: stored[name] for name in after}
        sql.update(type(row), row.pk, **after)
    row.stored = (stored or {}) | after
    return Change(model=row._meta.label_lower, pk=row.pk, before=before, after=after)


def delete(row: Tracked) -> Change:
    change = Change(model=row._meta.label_lower, pk=row.pk, before=row.stored, after=None)
    row.delete()
    return change


def as_values(model: type[Model], columns: dict[str, Any]) -> dict[str, Any]:
    """Columns that have been through JSON, as the model's fields hold them."""
    fields = {field.attname: field for field in model._meta.concrete_fields}
    return {name: fields[name].to_python(value) for name, value in columns.items()}


def revert(changes: list[Change], version: int, mergers: Mapping[str, Merger]) -> None:
    """Backwards, the rows pass through the same states, so no constraint is broken on the way."""
    for change in reversed(changes):
        model = apps.get_model(change["model"])
        rows = model._default_manager.filter(pk=change["pk"])
        if change["before"] is None:
            rows.delete()
            continue
        before = mergers[change["merger"]](change) if "merger" in change else change["before"]
        values = as_values(model, before)
        if model is Entry:
            values["revised"] = version
        if issubclass(model, Recoverable) and values.get("deleted_at"):
            # The days in which to bring it back count from this deletion.
            values["deleted_at"] = timezone.now()
        if change["after"] is None:
            model._default_manager.create(**values)
        elif not rows.update(**values):
            raise Refusal(_("That cannot be undone: what it changed is gone for good."))
