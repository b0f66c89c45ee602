"""Rows to the rules' values, and back."""

from collections.abc import Iterable

from rules.mausritter.cards import Card, Cure, Face, Kind
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Footing, Mouse
from rules.mausritter.scores import Score, Stat
from rules.mausritter.slots import Place, Shape
from sheets.mausritter import models

_PLAIN_FACE_FIELDS = ("key", "name", "drawing", "value", "dots", "damage", "armour", "note")


def read_cards(rows: Iterable[models.Card]) -> tuple[Card, ...]:
    return tuple(Card(row.pk, _face(row), Place(row.at), row.turned, row.marked) for row in rows)


def write_card(row: models.Card, card: Card) -> None:
    face = card.face
    row.at, row.turned, row.marked = card.at.value, card.turned, card.marked
    for name in _PLAIN_FACE_FIELDS:
        setattr(row, name, getattr(face, name))
    row.kind, row.cure = face.kind.value, face.cure.value if face.cure else ""
    row.wide, row.tall = face.shape
    row.hinders = [stat.value for stat in face.hinders]


def read_mouse(row: models.Mouse, inventory: Inventory) -> Mouse:
    scores = {
        stat: Score(getattr(row, f"{stat}_current"), getattr(row, f"{stat}_maximum"))
        for stat in Stat
    }
    return Mouse(inventory, scores, row.level, row.xp, Footing(row.footing))


def write_mouse(row: models.Mouse, mouse: Mouse) -> None:
    for stat, score in mouse.scores.items():
        setattr(row, f"{stat}_current", score.current)
        setattr(row, f"{stat}_maximum", score.maximum)
    row.level, row.xp, row.footing = mouse.level, mouse.xp, mouse.footing.value


def _face(row: models.Card) -> Face:
    return Face(
        **{name: getattr(row, name) for name in _PLAIN_FACE_FIELDS},
        kind=Kind(row.kind),
        shape=Shape(row.wide, row.tall),
        hinders=tuple(map(Stat, row.hinders)),
        cure=Cure(row.cure) if row.cure else None,
    )
