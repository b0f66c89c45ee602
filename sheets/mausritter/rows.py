"""Rows to the rules' values, and back."""

from dataclasses import fields
from functools import lru_cache
from operator import attrgetter

from rules.mausritter.cards import Card, Cure, Face, Kind
from rules.mausritter.constructions import Construction, RoomKind
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Calling, Footing, Mouse, Needs
from rules.mausritter.scores import Score, Stat
from rules.mausritter.slots import Place, Shape
from sheets.mausritter import models

# These are the same in a row as in a value.
_FACE_FIELDS = (
    *("key", "name", "drawing", "value", "dots", "damage", "armour", "note"),
    *("recharge", "silvered", "power", "curse"),
)
_CARD_FIELDS = ("turned", "marked", "lit", "used", "counted", "burnt")
_MOUSE_FIELDS = ("level", "xp", "wage", "untended", "lasts")
_NEEDS = tuple(field.name for field in fields(Needs))
_SCORES = {stat: attrgetter(f"{stat}_current", f"{stat}_maximum") for stat in Stat}


def read_face(row: models.Faced) -> Face:
    return Face(
        **{name: getattr(row, name) for name in _FACE_FIELDS},
        kind=Kind(row.kind),
        shape=Shape(row.wide, row.tall),
        hinders=tuple(map(Stat, row.hinders)),
        cure=Cure(row.cure) if row.cure else None,
    )


def write_face(row: models.Faced, face: Face) -> None:
    for name in _FACE_FIELDS:
        setattr(row, name, getattr(face, name))
    row.kind, row.cure = face.kind.value, face.cure.value if face.cure else ""
    row.wide, row.tall = face.shape
    row.hinders = [stat.value for stat in face.hinders]


def read_card(row: models.Card) -> Card:
    face = _the_one(read_face(row))
    return Card(row.pk, face, Place(row.at), **{f: getattr(row, f) for f in _CARD_FIELDS})


def write_card(row: models.Card, card: Card) -> None:
    write_face(row, card.face)
    row.at = card.at.value
    for name in _CARD_FIELDS:
        setattr(row, name, getattr(card, name))


def read_mouse(row: models.Mouse, inventory: Inventory, lent_armour: int = 0) -> Mouse:
    scores = {stat: Score(*read(row)) for stat, read in _SCORES.items()}
    return Mouse(
        inventory,
        scores,
        footing=Footing(row.footing),
        calling=Calling(row.calling),
        lent_armour=lent_armour,
        needs=Needs(*(getattr(row, name) for name in _NEEDS)),
        **{name: getattr(row, name) for name in _MOUSE_FIELDS},
    )


def write_mouse(row: models.Mouse, mouse: Mouse) -> None:
    for stat, score in mouse.scores.items():
        setattr(row, f"{stat}_current", score.current)
        setattr(row, f"{stat}_maximum", score.maximum)
    for name in _MOUSE_FIELDS:
        setattr(row, name, getattr(mouse, name))
    for name in _NEEDS:
        setattr(row, name, getattr(mouse.needs, name))
    row.footing, row.calling = mouse.footing.value, mouse.calling.value


def read_construction(row: models.Construction) -> Construction:
    return Construction(row.name, {room: getattr(row, room) for room in RoomKind}, row.days_paid)


def write_construction(row: models.Construction, site: Construction) -> None:
    row.name, row.days_paid = site.name, site.days_paid
    for room, cubes in site.cubes.items():
        setattr(row, room, cubes)


@lru_cache(maxsize=1024)
def _the_one(face: Face) -> Face:
    """Hundreds of tables may be in memory, and most of their cards are from the catalogue."""
    return face
