from collections.abc import Collection
from functools import cached_property
from typing import Any, Self

from django.db import models


class Tracked(models.Model):
    """A row that remembers what is stored, so that the door can record what an action changed."""

    _as_read: tuple[Collection[str], Collection[Any]] | None = None

    class Meta:
        abstract = True

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[Any], **kwargs: Any
    ) -> Self:
        row = super().from_db(db, field_names, values, **kwargs)
        row._as_read = (field_names, values)
        return row

    @cached_property
    def stored(self) -> dict[str, Any] | None:
        """None for a new row. Most rows are only shown, so this is not made until asked for."""
        return dict(zip(*self._as_read, strict=True)) if self._as_read else None

    def columns(self) -> dict[str, Any]:
        return {field.attname: getattr(self, field.attname) for field in self._meta.concrete_fields}
