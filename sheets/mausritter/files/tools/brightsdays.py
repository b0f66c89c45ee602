"""BrightsDays/mausritter-online-sheet."""

from rules.mausritter.cards import Kind
from rules.mausritter.levels import HIGHEST_LEVEL, xp_for
from rules.mausritter.mouse import Calling
from rules.mausritter.scores import Stat
from rules.mausritter.slots import LARGE, SMALL, TALL, WIDE, Place
from sheets.mausritter.files.tools.loose import LooseJson
from sheets.mausritter.files.tools.parsed import (
    HIRELING_SQUARE,
    Category,
    ParsedCard,
    ParsedCreature,
    class_named,
    score,
    without_prefix,
)

NAME = "BrightsDays’ online sheet"

_BODY = {
    "Main Paw": Place.MAIN_PAW,
    "Second Paw": Place.OFF_PAW,
    "Main Body": Place.BODY_1,
    "Second Body": Place.BODY_2,
}
_PACK = {str(n): Place(f"pack-{n}") for n in range(1, 7)}
_HIRELING_PACK = {str(n): place for n, place in enumerate(HIRELING_SQUARE, 1)}
_SHAPES = {
    **dict.fromkeys(("Heavy", "Heavy ranged", "Heavy armor", "Height utility"), TALL),
    **dict.fromkeys(("Light armor", "Wide utility"), WIDE),
    "Big utility": LARGE,
}
_CATEGORIES = {
    Kind.LIGHT_ARMOUR: Category.ARMOUR,
    Kind.HEAVY_ARMOUR: Category.ARMOUR,
    Kind.AMMUNITION: Category.ITEM,
    None: Category.ITEM,
}


def recognises(top: LooseJson) -> bool:
    return top.has("bodyBack", "packBack")


def read(top: LooseJson) -> ParsedCreature:
    creature = _creature(top, _PACK)
    creature.background, creature.pips = top["background"].line, top["pips"].number
    creature.birthsign, creature.coat = top["birthSign"].line, top["coat"].line
    creature.followers = [_follower(each, Calling.HIRELING) for each in top["hirelings"].each()]
    if top["warband"]["stats"]:
        creature.followers.append(_follower(top["warband"], Calling.WARBAND))
    return creature


def _creature(sheet: LooseJson, pack: dict[str, Place]) -> ParsedCreature:
    stats, xp = sheet["stats"], sheet["exp"].number
    cells = [
        *((_BODY.get(key, Place.OVERFLOW), cell) for key, cell in sheet["bodyBack"].pairs()),
        *((pack.get(key, Place.OVERFLOW), cell) for key, cell in sheet["packBack"].pairs()),
        *((Place.GRIT, cell) for _, cell in sheet["grit"].pairs()),
        *((Place.BANK, cell) for cell in sheet["bank"].each()),
    ]
    earned = sum(xp >= xp_for(level) for level in range(1, HIGHEST_LEVEL + 1))
    return ParsedCreature(
        name=sheet["name"].line,
        scores={stat: score(stats[stat]["current"], stats[stat]["max"]) for stat in Stat},
        level=sheet["level"].number or earned,
        xp=xp,
        cards=[_card(cell["item"], at) for at, cell in cells if cell["item"]],
        look=sheet["details"].text,
        portrait=sheet["portrait"].text,
    )


def _follower(sheet: LooseJson, calling: Calling) -> ParsedCreature:
    creature = _creature(sheet, _HIRELING_PACK)
    creature.name = creature.background = without_prefix(creature.name)
    creature.calling = calling
    return creature


def _card(item: LooseJson, at: Place) -> ParsedCard:
    name, note, type_ = item["title"].line, item["description"].line, item["type"].line
    if item["group"].line == "conditions":
        return ParsedCard(name, Category.CONDITION, at, note=note, clears=item["clear"].line)
    kind, stat = class_named(type_), item["stat"].line
    category = Category.SPELL if type_ == "Spell" else _CATEGORIES.get(kind, Category.WEAPON)
    is_defence = category is Category.ARMOUR or "def" in stat.lower()
    return ParsedCard(
        name,
        category,
        at,
        marked=item["used"].number,
        shape=_SHAPES.get(type_, SMALL),
        kind=kind,
        damage="" if is_defence else stat,
        armour=stat if is_defence else "",
        note=note,
        picture=item["image"].line,
    )
