"""Cards in our own files."""

from dataclasses import fields
from typing import Annotated, Any, Self

from pydantic import Field

from rules.documents import one_of
from rules.mausritter.cards import (
    DAMAGE_DICE,
    MOST_ARMOUR,
    MOST_DOTS,
    TURNS_PER_DOT,
    Card,
    Cure,
    Face,
    Kind,
)
from rules.mausritter.catalogue import PURSE
from rules.mausritter.inventory import MOST_PIPS, Inventory
from rules.mausritter.scores import ATTRIBUTES, Stat
from rules.mausritter.slots import SHAPES, SMALL, Place, Shape
from rules.mausritter.swords import CURSES, POWERS
from sheets.files.records import Name, Record
from sheets.mausritter.forms.cards import NOTE_LENGTH
from sheets.mausritter.models import MOST_CARDS

_MOST_VALUE = 10**15
_PRINTED = tuple(field.name for field in fields(Face))
_IN_PLAY = ("at", "turned", "marked", "lit", "used", "counted", "burnt")


class FaceRecord(Record):
    key: str = Field(default="", max_length=40)
    name: Name
    kind: Kind = Kind.GEAR
    drawing: str = Field(default="parcel", max_length=40)
    value: int | None = Field(default=None, ge=0, le=_MOST_VALUE)
    shape: Annotated[tuple[int, int], one_of(*SHAPES)] = SMALL
    dots: int = Field(default=3, ge=0, le=MOST_DOTS)
    damage: Annotated[int, one_of(0, *DAMAGE_DICE)] = 0
    armour: int = Field(default=0, ge=0, le=MOST_ARMOUR)
    note: str = Field(default="", max_length=NOTE_LENGTH)
    hinders: tuple[Stat, ...] = Field(default=(), fail_fast=True)
    cure: Cure | None = None
    recharge: str = Field(default="", max_length=NOTE_LENGTH)
    silvered: bool = False
    power: Annotated[str, one_of("", *POWERS)] = ""
    curse: Annotated[str, one_of("", *CURSES)] = ""

    @classmethod
    def of_face(cls, face: Face) -> Self:
        return cls(**vars(face))

    def face(self) -> Face:
        """One that the rules can play, whatever parts were put together."""
        if self.kind is Kind.PURSE:
            return PURSE
        parts: dict[str, Any] = {name: getattr(self, name) for name in _PRINTED} | {
            "shape": Shape(*self.shape),
            "hinders": tuple(stat for stat in ATTRIBUTES if stat in self.hinders),
            "curse": self.curse if self.power else "",
        }
        if self.kind is Kind.CONDITION:
            parts |= {"shape": SMALL, "cure": self.cure or Cure.STORY, "damage": 0, "armour": 0}
        return Face(**parts)


class CardRecord(FaceRecord):
    at: Place = Place.OVERFLOW
    turned: bool = False
    marked: int = Field(default=0, ge=0, le=MOST_DOTS)
    lit: bool = False
    used: bool = False
    counted: bool = False
    burnt: int = Field(default=0, ge=0, lt=TURNS_PER_DOT)

    @classmethod
    def of(cls, card: Card) -> Self:
        return cls(**vars(card.face), **{name: getattr(card, name) for name in _IN_PLAY})

    def card(self, card_id: int) -> Card:
        face, state = self.face(), {name: getattr(self, name) for name in _IN_PLAY}
        state["lit"] = self.lit and face.kind is Kind.LIGHT_SOURCE
        return Card(card_id, face, **state).with_marks(min(self.marked, face.dots))


class Holdings(Record):
    """What a creature, a bank or the stash holds."""

    pips: int = Field(default=0, ge=0, le=MOST_PIPS)
    cards: list[CardRecord] = Field(default=[], max_length=MOST_CARDS, fail_fast=True)

    @classmethod
    def of(cls, inventory: Inventory, *, for_gm: bool = True) -> Self:
        held = cls(pips=inventory.pips, cards=[CardRecord.of(card) for card in inventory.cards])
        if not (for_gm or inventory.bears_curses):
            for card in held.cards:
                card.curse = ""
        return held

    def unplaced(self) -> tuple[Card, ...]:
        """As they claim to lie. See `laying.lay_out`."""
        return tuple(card.card(-number) for number, card in enumerate(self.cards, 1))
