"""A character as its file has it: one shape for every tool, not yet checked against our rules."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from rules.mausritter.cards import Face, Kind
from rules.mausritter.mouse import Calling
from rules.mausritter.scores import Stat
from rules.mausritter.slots import SMALL, Place, Shape
from sheets.mausritter.files.tools.loose import LooseJson

# The other tools draw a hireling's four slots as a square. Here they are, row by row.
HIRELING_SQUARE = (Place.PACK_1, Place.PACK_2, Place.PACK_4, Place.PACK_5)

_PURSE = re.compile(r"(?:pips?[ -]?)?purse(?: \(250\w*\))?", re.I)
_WHERE = {
    Place.MAIN_PAW: "main_paw",
    Place.OFF_PAW: "off_paw",
    Place.BODY_1: "body",
    Place.BODY_2: "body",
    Place.GRIT: "grit",
    Place.BANK: "bank",
    Place.OVERFLOW: "unplaced",
    Place.STASH: "unplaced",
}
# The classes of card, as most tools spell them.
CLASSES = {
    "improvised": Kind.IMPROVISED,
    "light": Kind.LIGHT_WEAPON,
    "medium": Kind.MEDIUM_WEAPON,
    "heavy": Kind.HEAVY_WEAPON,
    "light ranged": Kind.LIGHT_RANGED,
    "heavy ranged": Kind.HEAVY_RANGED,
    "light armor": Kind.LIGHT_ARMOUR,
    "heavy armor": Kind.HEAVY_ARMOUR,
    "ammunition": Kind.AMMUNITION,
}


class Category(StrEnum):
    """The broad kind of a card, which every tool can tell."""

    WEAPON = "weapon"
    ARMOUR = "armour"
    SPELL = "spell"
    CONDITION = "condition"
    ITEM = "item"

    @classmethod
    def of(cls, face: Face) -> "Category":
        if face.kind in (Kind.SPELL, Kind.CONDITION):
            return cls(face.kind.value)
        return cls.WEAPON if face.damage else cls.ARMOUR if face.armour else cls.ITEM


class ParsedScore(NamedTuple):
    """Its numbers may be anything."""

    current: int
    maximum: int


@dataclass
class ParsedCard:
    name: str
    category: Category
    # Its top-left slot. The overflow stands for no place at all.
    at: Place
    marked: int = 0
    # Zero, here and below, where the file does not say.
    dots: int = 0
    shape: Shape = SMALL
    kind: Kind | None = None
    damage: str = ""
    armour: str = ""
    value: int = 0
    note: str = ""
    clears: str = ""
    # The name of its picture, which survives renaming and translation.
    picture: str = ""
    # What is in it, if it is a purse.
    pips: int = 0

    def __post_init__(self) -> None:
        """In some tools a purse is a plain item. The 250 in its name is what it can hold."""
        if self.category is Category.ITEM and _PURSE.fullmatch(self.name):
            self.kind = Kind.PURSE


@dataclass
class ParsedCreature:
    name: str
    scores: dict[Stat, ParsedScore]
    background: str = ""
    level: int = 1
    xp: int = 0
    # Neither counts what is in purses.
    pips: int = 0
    bank_pips: int = 0
    cards: list[ParsedCard] = field(default_factory=list)
    followers: list["ParsedCreature"] = field(default_factory=list)
    calling: Calling = Calling.ADVENTURER
    wage: int | None = None
    grit: int = 0
    dead: bool = False
    birthsign: str = ""
    coat: str = ""
    look: str = ""
    # As a data URL.
    portrait: str = ""
    notes: str = ""
    # Free text that has no place of its own, by its heading.
    asides: dict[str, str] = field(default_factory=dict)

    def all_pips(self, *, banked: bool) -> int:
        in_purses = sum(card.pips for card in self.cards if (card.at is Place.BANK) == banked)
        return in_purses + (self.bank_pips if banked else self.pips)

    def summary(self) -> dict[str, Any]:
        """What `wainscot inspect` prints."""
        return {
            "name": self.name,
            "background": self.background,
            "level": max(self.level, 1),
            "xp": self.xp,
            "pips": self.all_pips(banked=False),
            **{s.value: list(self.scores[s]) for s in (Stat.HP, Stat.STR, Stat.DEX, Stat.WIL)},
            "cards": [
                {
                    "name": card.name,
                    "kind": card.category.value,
                    "where": _WHERE.get(card.at, "pack"),
                    "used": card.marked,
                }
                for card in self.cards
            ],
            "bank_pips": self.all_pips(banked=True),
            "hirelings": [
                {"name": each.name, "hp": list(each.scores[Stat.HP])}
                for each in self.followers
                if each.calling is Calling.HIRELING
            ],
        }


def score(current: LooseJson, maximum: LooseJson) -> ParsedScore:
    return ParsedScore(current.number_or(maximum.number), maximum.number)


def shape(size: LooseJson, rotation: LooseJson) -> Shape:
    """The shape after any rotation."""
    upright = Shape(max(size["width"].number, 1), max(size["height"].number, 1))
    return upright.turned() if rotation.number % 180 == 90 else upright


def class_named(words: str) -> Kind | None:
    return CLASSES.get(re.sub("[-_]", " ", words.lower()).replace("armour", "armor"))


def without_prefix(name: str) -> str:
    return re.sub(r"^hireling: ?", "", name, flags=re.I)
