from collections.abc import Collection
from typing import Any, Self

from django.db import models


class Tracked(models.Model):
    """A row that remembers what is stored, so that the door can record what an action changed."""

    stored: dict[str, Any] | None = None

    class Meta:
        abstract = True

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[Any], **kwargs: Any
    ) -> Self:
        row = super().from_db(db, field_names, values, **kwargs)
        row.stored = dict(zip(field_names, values, strict=True))
        return row

    def columns(self) -> dict[str, Any]:
        return {field.attname: getattr(self, field.attname) for field in self._meta.concrete_fields}
