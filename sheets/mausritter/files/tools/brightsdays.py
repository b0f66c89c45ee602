"""BrightsDays/mausritter-online-sheet."""

from rules.mausritter.cards import Kind
from rules.mausritter.levels import HIGHEST_LEVEL, xp_for
from rules.mausritter.mouse import Calling
from rules.mausritter.scores import Stat
from rules.mausritter.slots import LARGE, SMALL, TALL, WIDE, Place
from sheets.mausritter.files.tools.found import (
    HIRELING_SQUARE,
    Found,
    FoundCard,
    Sort,
    class_named,
    score,
    without_prefix,
)
from sheets.mausritter.files.tools.loose import Loose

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
_SORTS = {
    Kind.LIGHT_ARMOUR: Sort.ARMOUR,
    Kind.HEAVY_ARMOUR: Sort.ARMOUR,
    Kind.AMMUNITION: Sort.ITEM,
    None: Sort.ITEM,
}


def recognises(top: Loose) -> bool:
    return top.has("bodyBack", "packBack")


def read(top: Loose) -> Found:
    found = _creature(top, _PACK)
    found.background, found.pips = top["background"].line, top["pips"].number
    found.birthsign, found.coat = top["birthSign"].line, top["coat"].line
    found.followers = [_follower(each, Calling.HIRELING) for each in top["hirelings"].each()]
    if top["warband"]["stats"]:
        found.followers.append(_follower(top["warband"], Calling.WARBAND))
    return found


def _creature(sheet: Loose, pack: dict[str, Place]) -> Found:
    stats, xp = sheet["stats"], sheet["exp"].number
    cells = [
        *((_BODY.get(key, Place.OVERFLOW), cell) for key, cell in sheet["bodyBack"].pairs()),
        *((pack.get(key, Place.OVERFLOW), cell) for key, cell in sheet["packBack"].pairs()),
        *((Place.GRIT, cell) for _, cell in sheet["grit"].pairs()),
        *((Place.BANK, cell) for cell in sheet["bank"].each()),
    ]
    earned = sum(xp >= xp_for(level) for level in range(1, HIGHEST_LEVEL + 1))
    return Found(
        name=sheet["name"].line,
        scores={stat: score(stats[stat]["current"], stats[stat]["max"]) for stat in Stat},
        level=sheet["level"].number or earned,
        xp=xp,
        cards=[_card(cell["item"], at) for at, cell in cells if cell["item"]],
        look=sheet["details"].text,
        portrait=sheet["portrait"].text,
    )


def _follower(sheet: Loose, calling: Calling) -> Found:
    found = _creature(sheet, _HIRELING_PACK)
    found.name = found.background = without_prefix(found.name)
    found.calling = calling
    return found


def _card(item: Loose, at: Place) -> FoundCard:
    name, note, type_ = item["title"].line, item["description"].line, item["type"].line
    if item["group"].line == "conditions":
        return FoundCard(name, Sort.CONDITION, at, note=note, clears=item["clear"].line)
    kind, stat = class_named(type_), item["stat"].line
    sort = Sort.SPELL if type_ == "Spell" else _SORTS.get(kind, Sort.WEAPON)
    is_defence = sort is Sort.ARMOUR or "def" in stat.lower()
    return FoundCard(
        name,
        sort,
        at,
        marked=item["used"].number,
        shape=_SHAPES.get(type_, SMALL),
        kind=kind,
        damage="" if is_defence else stat,
        armour=stat if is_defence else "",
        note=note,
        picture=item["image"].line,
    )
