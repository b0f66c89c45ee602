"""Rows to the rules' values, and back."""

from dataclasses import fields
from typing import Any, Generic, TypeVar

from django.core.exceptions import ImproperlyConfigured
from django.db.models import Model
from pydantic import TypeAdapter

from rules.mausritter.cards import Card, Cure, Face
from rules.mausritter.constructions import Construction, RoomKind
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Mouse, Needs
from rules.mausritter.scores import Score, Stat
from rules.mausritter.slots import Shape
from sheets.mausritter import models

T = TypeVar("T")

# A column holds these just as a value does.
_PLAIN = (bool, int, str, int | None)


class Columns(Generic[T]):
    """Each field of a dataclass is stored in the column of its name, as JSON would have it.

    So a new field needs a column, and nothing here. The caller sees to those named `by_hand`.
    """

    def __init__(
        self, shape: type[T], model: type[Model], *, by_hand: tuple[str, ...] = ()
    ) -> None:
        self._shape = shape
        declared = fields(shape)  # type: ignore[arg-type]
        types: dict[str, Any] = {it.name: it.type for it in declared if it.name not in by_hand}
        if missing := types.keys() - {column.name for column in model._meta.concrete_fields}:
            raise ImproperlyConfigured(f"{model.__name__} needs a column for {', '.join(missing)}.")
        self._plain = [name for name, kind in types.items() if kind in _PLAIN]
        self._adapters: dict[str, TypeAdapter[Any]] = {
            name: TypeAdapter(kind) for name, kind in types.items() if kind not in _PLAIN
        }

    def read(self, row: Model, **by_hand: Any) -> T:
        values = {name: getattr(row, name) for name in self._plain}
        for name, adapter in self._adapters.items():
            values[name] = adapter.validate_python(getattr(row, name))
        return self._shape(**values, **by_hand)

    def write(self, row: Model, value: T) -> None:
        for name in self._plain:
            setattr(row, name, getattr(value, name))
        for name, adapter in self._adapters.items():
            setattr(row, name, adapter.dump_python(getattr(value, name), mode="json"))


_FACE = Columns(Face, models.Faced, by_hand=("shape", "cure"))
_CARD = Columns(Card, models.Card, by_hand=("id", "face"))
_MOUSE = Columns(Mouse, models.Mouse, by_hand=("inventory", "scores", "lent_armour", "needs"))
_NEEDS = Columns(Needs, models.Mouse)
_CONSTRUCTION = Columns(Construction, models.Construction, by_hand=("cubes",))


def read_face(row: models.Faced) -> Face:
    cure = Cure(row.cure) if row.cure else None
    return _FACE.read(row, shape=Shape(row.wide, row.tall), cure=cure)


def write_face(row: models.Faced, face: Face) -> None:
    _FACE.write(row, face)
    row.wide, row.tall = face.shape
    row.cure = face.cure.value if face.cure else ""


def read_card(row: models.Card) -> Card:
    return _CARD.read(row, id=row.pk, face=read_face(row))


def write_card(row: models.Card, card: Card) -> None:
    _CARD.write(row, card)
    write_face(row, card.face)


def read_mouse(row: models.Mouse, inventory: Inventory, lent_armour: int = 0) -> Mouse:
    scores = {
        stat: Score(getattr(row, f"{stat}_current"), getattr(row, f"{stat}_maximum"))
        for stat in Stat
    }
    return _MOUSE.read(
        row, inventory=inventory, scores=scores, lent_armour=lent_armour, needs=_NEEDS.read(row)
    )


def write_mouse(row: models.Mouse, mouse: Mouse) -> None:
    _MOUSE.write(row, mouse)
    _NEEDS.write(row, mouse.needs)
    for stat, score in mouse.scores.items():
        setattr(row, f"{stat}_current", score.current)
        setattr(row, f"{stat}_maximum", score.maximum)


def read_construction(row: models.Construction) -> Construction:
    return _CONSTRUCTION.read(row, cubes={room: getattr(row, room) for room in RoomKind})


def write_construction(row: models.Construction, site: Construction) -> None:
    _CONSTRUCTION.write(row, site)
    for room, cubes in site.cubes.items():
        setattr(row, room, cubes)
