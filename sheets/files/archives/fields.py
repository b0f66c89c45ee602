"""Kinds of value that many sections of the file have."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import AfterValidator, AwareDatetime, Field

from campaigns.models import NAME_LENGTH

# Wide enough for whatever a server's clock has wrongly said.
_EARLIEST, _LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
_LEEWAY = 10

Id = Annotated[int, Field(ge=1)]
Moment = Annotated[AwareDatetime, Field(ge=_EARLIEST, lt=_LATEST)]
Title = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH)]
# It leaves room in a column to count on from.
Ordinal = Annotated[int, Field(ge=1, le=10**9)]


def about(most: int) -> Any:
    """A generous limit for a list of which play allows `most`, since undo can exceed that."""
    return Field(max_length=_LEEWAY * most)


def distinct(*names: str) -> AfterValidator:
    """A check that no two records have the same values in these fields."""

    def check(records: Iterable[object]) -> Iterable[object]:
        keys = [tuple(getattr(record, name) for name in names) for record in records]
        if len(set(keys)) < len(keys):
            raise ValueError(_("two have the same %(names)s") % {"names": " and ".join(names)})
        return records

    return AfterValidator(check)


def only_one(flag: str) -> AfterValidator:
    """A check that at most one record has this flag set."""

    def check(records: Iterable[object]) -> Iterable[object]:
        if sum(getattr(record, flag) for record in records) > 1:
            raise ValueError(_("only one can have %(flag)s set") % {"flag": flag})
        return records

    return AfterValidator(check)
