"""chippolot/mausritter-character-manager."""

from django.utils.translation import gettext as _

from rules.mausritter.cards import Kind
from rules.mausritter.mouse import Calling
from rules.mausritter.scores import Stat
from rules.mausritter.slots import Place
from sheets.mausritter.files.tools.loose import LooseJson
from sheets.mausritter.files.tools.parsed import (
    Category,
    ParsedCard,
    ParsedCreature,
    class_named,
    score,
    shape,
    without_prefix,
)

NAME = "chippolot’s Character Manager"

_ROWS = (
    (Place.MAIN_PAW, Place.BODY_1, Place.PACK_1, Place.PACK_2, Place.PACK_3),
    (Place.OFF_PAW, Place.BODY_2, Place.PACK_4, Place.PACK_5, Place.PACK_6),
)
_GRID = {(x, y): place for y, row in enumerate(_ROWS) for x, place in enumerate(row)}
_ATTRIBUTES = {Stat.STR: "strength", Stat.DEX: "dexterity", Stat.WIL: "will"}
_CATEGORIES = {
    "weapon": Category.WEAPON,
    "armor": Category.ARMOUR,
    "spell": Category.SPELL,
    "condition": Category.CONDITION,
}


def recognises(top: LooseJson) -> bool:
    return top.has("maxHitPoints", "inventory")


def read(top: LooseJson) -> ParsedCreature:
    scores = {s: score(top[key], top[f"max{key.title()}"]) for s, key in _ATTRIBUTES.items()}
    return ParsedCreature(
        name=top["name"].line,
        scores=scores | {Stat.HP: score(top["hitPoints"], top["maxHitPoints"])},
        background=top["background"].line,
        level=top["level"].number,
        xp=top["experience"].number,
        pips=top["pips"].number,
        cards=[_card(card) for card in top["inventory"].each()],
        followers=[_hireling(each) for each in top["hirelings"].each()],
        grit=top["grit"].number,
        dead=top["alive"].flag is False,
        birthsign=top["birthsign"].line,
        coat=top["coat"].line,
        look=top["look"].text,
        notes=top["notes"].text,
        asides={
            _("Ignored conditions"): top["ignoredConditions"].text,
            _("Banked"): top["bankedItemsAndPips"].text,
        },
    )


def _hireling(hireling: LooseJson) -> ParsedCreature:
    scores = {stat: score(hireling[key], hireling[key]) for stat, key in _ATTRIBUTES.items()}
    return ParsedCreature(
        name=without_prefix(hireling["name"].line),
        scores=scores | {Stat.HP: score(hireling["hitPoints"], hireling["maxHitPoints"])},
        calling=Calling.HIRELING,
        wage=hireling["cost"].number,
        asides={_("Equipment"): hireling["equipment"].text},
    )


def _card(card: LooseJson) -> ParsedCard:
    type_, cell = (
        card["type"].line.lower(),
        (card["position"]["x"].number, card["position"]["y"].number),
    )
    is_purse = type_ == "pip-purse"
    return ParsedCard(
        card["name"].line,
        _CATEGORIES.get(type_, Category.ITEM),
        # Off the grid, a card keeps the position that it last had on it.
        _GRID.get(cell, Place.OVERFLOW) if card["isInGrid"].flag else Place.OVERFLOW,
        marked=card["usageDots"].number,
        dots=card["maxUsageDots"].number,
        shape=shape(card["size"], card["rotation"]),
        kind=Kind.PURSE if is_purse else class_named(card["weaponCategory"].line),
        damage=card["damage"].line,
        armour=card["defense"].line,
        note=card["description"].text,
        clears=card["clearInstructions"].line,
        picture=card["imageKey"].line,
        pips=card["pipValue"].number if is_purse else 0,
    )
