"""Values that are stored whole, as validated and versioned JSON.

A document is a frozen dataclass. Its fields' annotations are its limits, and its `__post_init__`
may raise `ValueError` where they disagree. A mapping comes back from storage in any order, so
whatever has an order is a tuple.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    Field,
    PlainSerializer,
    PositiveInt,
    SerializationInfo,
    TypeAdapter,
    ValidationError,
)
from pydantic_core import SchemaValidator

T = TypeVar("T")
Stored: TypeAlias = dict[str, Any]

LINE_LENGTH = 80
TEXT_LENGTH = 500
_VERSION = TypeAdapter(PositiveInt)
_COLLECTIONS = ("list", "tuple", "set", "frozenset", "dict")


def between(least: int, most: int) -> Any:
    """For `Annotated[int, ...]`."""
    return Field(ge=least, le=most)


def at_most(length: int) -> Any:
    """For `Annotated`, on a tuple, a mapping or a string."""
    return Field(max_length=length)


def one_of(*allowed: object) -> AfterValidator:
    """For `Annotated`, where the choices are the keys of a table and not an enum."""

    def check(value: object) -> object:
        if value not in allowed:
            raise ValueError("this is not one of the known values")
        return value

    return AfterValidator(check)


def failing_fast(schema: Any) -> Any:
    """A copy of a pydantic core schema in which every collection stops at its first bad item.

    Left to itself, pydantic keeps an error for each, at a thousand times the size of the input.
    """
    if type(schema) in (list, tuple):
        return type(schema)(map(failing_fast, schema))
    if type(schema) is not dict:
        return schema
    copy = {key: failing_fast(inner) for key, inner in schema.items()}
    return copy | {"fail_fast": True} if schema.get("type") in _COLLECTIONS else copy


def _rekeyed(key: str, info: SerializationInfo) -> str:
    return str(info.context(key)) if info.context else key


Line = Annotated[str, at_most(LINE_LENGTH)]
Text = Annotated[str, at_most(TEXT_LENGTH)]
# The key of a character in the same campaign, which may since have been deleted. Exporting and
# importing replace it. No sheet holds one, since a sheet can be exported alone.
Who = Annotated[str, at_most(50), PlainSerializer(_rekeyed)]


class Format(Generic[T]):
    """How one kind of document is stored. A new field with a default needs no upgrade."""

    def __init__(self, shape: type[T], upgrades: Sequence[Callable[[Stored], Stored]] = ()) -> None:
        """The first of the `upgrades` turns version 1 into version 2, and so on."""
        self._shape = shape
        self._upgrades = upgrades
        self.version = len(upgrades) + 1

    def write(self, value: T, rekey: Callable[[str], str] | None = None) -> Stored:
        """It checks nothing. `rekey` maps each `Who` to the key that is written for it."""
        return {"version": self.version} | self._adapter.dump_python(  # type: ignore[no-any-return]
            value, mode="json", context=rekey
        )

    def read(self, stored: Stored) -> T:
        """Raises `ValueError`, which is pydantic's `ValidationError` if a field is at fault."""
        try:
            version = _VERSION.validate_python(stored.get("version"))
        except ValidationError:
            raise ValueError("it has no version") from None
        if version > self.version:
            raise ValueError("it is from a newer Wainscot")
        for upgrade in self._upgrades[version - 1 :]:
            stored = upgrade(stored)
        return self._validator.validate_python(stored)  # type: ignore[no-any-return]

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._shape)

    @cached_property
    def _validator(self) -> SchemaValidator:
        return SchemaValidator(failing_fast(self._adapter.core_schema))
