"""The check on an imported event's facts, which follows from its class."""

from dataclasses import MISSING, fields, is_dataclass
from functools import reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from cachetools import cached
from pydantic import BaseModel, Field, create_model

from sheets.files.records import ClosedRecord

_BOUNDED = {
    str: Annotated[str, Field(max_length=10_000)],
    int: Annotated[int, Field(gt=-(10**18), lt=10**18)],
}


@cached({})
def record_of(shape: type) -> type[BaseModel]:
    """For an event's class, or a dataclass among its facts. It refuses unknown facts."""
    facts: dict[str, Any] = {
        each.name: (_bounded(each.type), ... if each.default is MISSING else each.default)
        for each in fields(shape)
        if each.name != "secret"
    }
    return create_model(shape.__name__, __base__=ClosedRecord, **facts)


def _bounded(annotation: Any) -> Any:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (list, tuple):
        return origin[tuple(map(_bounded, inner))]
    if origin in (Union, UnionType):
        return reduce(or_, map(_bounded, inner))
    if isinstance(annotation, type) and is_dataclass(annotation):
        return record_of(annotation)
    return _BOUNDED.get(annotation, annotation)
