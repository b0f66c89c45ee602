"""An actor exported from Futil/foundry-mausritter. Foundry 10 renamed `data` to `system`."""

import re

from django.utils.translation import gettext as _

from rules.mausritter.cards import Kind
from rules.mausritter.mouse import Calling
from rules.mausritter.scores import Stat
from rules.mausritter.slots import Place, Shape
from rules.outcomes import Refusal
from sheets.mausritter.files.tools.loose import LooseJson
from sheets.mausritter.files.tools.parsed import (
    HIRELING_SQUARE,
    Category,
    ParsedCard,
    ParsedCreature,
    class_named,
    score,
    shape,
    without_prefix,
)

NAME = "Foundry VTT"

# There are no slots, only cards on a board. These are centres, in pixels from its middle.
_MOUSE_BOARD = {
    place: (x, y)
    for y, row in (
        (-150, (Place.MAIN_PAW, Place.BODY_1, Place.PACK_1, Place.PACK_2, Place.PACK_3)),
        (-20, (Place.OFF_PAW, Place.BODY_2, Place.PACK_4, Place.PACK_5, Place.PACK_6)),
    )
    for x, place in zip((-270, -140, 10, 140, 270), row, strict=True)
}
_HIRELING_BOARD = {
    Place.MAIN_PAW: (-130, -60),
    Place.OFF_PAW: (-130, 70),
    **dict(zip(HIRELING_SQUARE, ((0, -60), (130, -60), (0, 70), (130, 70)), strict=True)),
}
_HALF_A_SLOT = 65
# How far a card may be from a slot's centre: over half a slot, to cover the gap before the pack.
_REACH = 75
# From left edge to right edge, along the foot of a mouse's board.
_BOXES = {Place.GRIT: (-335, -75), Place.BANK: (-55, 335)}
_BOXES_Y = 150

_ATTRIBUTES = {Stat.STR: "strength", Stat.DEX: "dexterity", Stat.WIL: "will"}
_CATEGORIES = {
    "weapon": Category.WEAPON,
    "armor": Category.ARMOUR,
    "spell": Category.SPELL,
    "condition": Category.CONDITION,
}


def recognises(top: LooseJson) -> bool:
    return top.has("items") and (
        top["type"].line == "storage" or _body(top)["stats"].has("strength")
    )


def read(top: LooseJson) -> ParsedCreature:
    if top["type"].line in ("creature", "storage"):
        raise Refusal(_("This Foundry actor is a creature or a store, not a mouse or a hireling."))
    body, is_hireling = _body(top), top["type"].line == "hireling"
    about, name = body["description"], top["name"].line
    meters = {stat: body["stats"][key] for stat, key in _ATTRIBUTES.items()} | {
        Stat.HP: body["health"]
    }
    effects = (each["name"].line or each["label"].line for each in top["effects"].each())
    return ParsedCreature(
        name=without_prefix(name) if is_hireling else name,
        scores={stat: score(meter["value"], meter["max"]) for stat, meter in meters.items()},
        background=_filled_in(about["background"]),
        level=body["level"]["value"].number,
        xp=body["level"]["xp"].number,
        pips=body["pips"]["value"].number,
        cards=[_card(item, is_hireling) for item in top["items"].each()],
        calling=Calling.HIRELING if is_hireling else Calling.ADVENTURER,
        grit=body["grit"]["value"].number,
        birthsign=_filled_in(about["birthsign"]),
        coat=_filled_in(about["coat"]),
        look=_filled_in(about["look"]),
        # Any other picture is a path on Foundry's own server.
        portrait=top["img"].text if top["img"].text.startswith("data:") else "",
        notes="\n\n".join(filter(None, (body["notes"].prose, body["biography"].prose))),
        asides={
            _("Disposition"): _filled_in(about["disposition"]),
            _("Effects"): ", ".join(filter(None, effects)),
        },
    )


def _body(document: LooseJson) -> LooseJson:
    return document["system"] or document["data"]


def _filled_in(field: LooseJson) -> str:
    return "" if field.line == "Description" else field.line


def _card(item: LooseJson, is_hireling: bool) -> ParsedCard:
    body, category = _body(item), _CATEGORIES.get(item["type"].line, Category.ITEM)
    lying, tag = shape(body["size"], body["sheet"]["rotation"]), body["tag"].line
    is_purse = item["type"].line == "storage"
    kind = class_named(f"{tag} armor" if category is Category.ARMOUR else tag)
    dice = (body["weapon"][grip].line for grip in ("dmg1", "dmg2"))
    return ParsedCard(
        item["name"].line,
        category,
        _place(body["sheet"], lying, is_hireling),
        # Here "pips" are usage dots.
        marked=body["pips"]["value"].number,
        dots=body["pips"]["max"].number,
        shape=lying,
        kind=Kind.PURSE if is_purse else kind,
        damage="/".join(filter(None, dice)),
        armour=body["armor"]["value"].line,
        value=body["cost"].number,
        note="\n".join(
            filter(None, (body["desc"].prose, body["description"].prose, "" if kind else tag))
        ),
        clears=body["clear"].line,
        picture=re.sub(r"^Maus-Item-|\.\w+$", "", item["img"].line.rpartition("/")[2]),
        pips=body["store"]["value"].number if is_purse else 0,
    )


def _place(sheet: LooseJson, lying: Shape, is_hireling: bool) -> Place:
    x, y = sheet["currentX"].measure or 0, sheet["currentY"].measure or 0
    if (x, y) == (0, 0):
        # Never moved, though it looks as if it were in the pack.
        return Place.OVERFLOW
    for box, (left, right) in () if is_hireling else _BOXES.items():
        if left <= x <= right and abs(y - _BOXES_Y) <= _REACH:
            return box
    # Dragging centres a large card between its slots, but Foundry's generator on the first of them.
    corner = (
        x - _HALF_A_SLOT * (min(lying.wide, 5) - 1),
        y - _HALF_A_SLOT * (min(lying.tall, 2) - 1),
    )
    distance, nearest = min(
        (max(abs(across - slot_x), abs(down - slot_y)), place)
        for place, (slot_x, slot_y) in (_HIRELING_BOARD if is_hireling else _MOUSE_BOARD).items()
        for across, down in (corner, (x, y))
    )
    return nearest if distance <= _REACH else Place.OVERFLOW
