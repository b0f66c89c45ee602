"""yar0d/mausritter-sheet: uuencoded JSON, from the clipboard or a .msheet file."""

import binascii
import re

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from rules.mausritter import looks
from rules.mausritter.cards import Kind
from rules.mausritter.mouse import Calling
from rules.mausritter.scores import Stat
from rules.mausritter.slots import SMALL, Place, Shape
from rules.outcomes import Refusal
from sheets.files.json_text import cut_off, read_text
from sheets.mausritter.files.tools.loose import LooseJson
from sheets.mausritter.files.tools.parsed import (
    HIRELING_SQUARE,
    Category,
    ParsedCard,
    ParsedCreature,
    ParsedScore,
    score,
    without_prefix,
)

NAME = "yar0d’s Mausritter Sheet"

# Uuencoding's mark of a full line, and then the encoding of `{"`.
_OPENING = "M>R"
_PAWS = {"mainPaw": Place.MAIN_PAW, "offPaw": Place.OFF_PAW}
_SLOTS = _PAWS | {
    f"{part}{n}": Place(f"{part}-{n}")
    for part, most in (("body", 2), ("pack", 6))
    for n in range(1, most + 1)
}
_HIRELING_SLOTS = _PAWS | {f"pack{n}": place for n, place in enumerate(HIRELING_SQUARE, 1)}
_SCORES = {Stat.STR: "Str", Stat.DEX: "Dex", Stat.WIL: "Wil", Stat.HP: "HP"}
_FAMILIES = {
    "WI": (Category.WEAPON, Kind.IMPROVISED),
    "WL": (Category.WEAPON, Kind.LIGHT_WEAPON),
    "WM": (Category.WEAPON, Kind.MEDIUM_WEAPON),
    "WH": (Category.WEAPON, Kind.HEAVY_WEAPON),
    "RL": (Category.WEAPON, Kind.LIGHT_RANGED),
    "RH": (Category.WEAPON, Kind.HEAVY_RANGED),
    "AL": (Category.ARMOUR, Kind.LIGHT_ARMOUR),
    "AH": (Category.ARMOUR, Kind.HEAVY_ARMOUR),
    "SP": (Category.SPELL, Kind.SPELL),
    "AM": (Category.ITEM, Kind.AMMUNITION),
    "LI": (Category.ITEM, Kind.LIGHT_SOURCE),
    "FO": (Category.ITEM, Kind.FOOD),
    "CO": (Category.ITEM, Kind.PURSE),
}
# The tool's own default text for a new item, an improvised weapon and a new condition.
_PLACEHOLDERS = ("A custom item.", "Weapon", "Description")
_CLEARS = {"SR": "short rest", "LR": "long rest", "FR": "full rest", "ME": "meal"}


def unwrap(text: str) -> str:
    if not text.lstrip().startswith(_OPENING):
        return text
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    # A letter can straddle two lines, so the bytes are joined before they are decoded.
    data = b"".join(_bytes_of(line, number) for number, line in lines if line)
    if not data.rstrip().endswith(b"}"):
        raise cut_off()
    return read_text(data, most_bytes=len(data))


def recognises(top: LooseJson) -> bool:
    return top.has("sheet", "inventory") and top["sheet"].has()


def read(top: LooseJson) -> ParsedCreature:
    if top["version"].number > 1:
        raise Refusal(_("This file is from a newer version of %(tool)s.") % {"tool": NAME})
    sheet = top["sheet"]
    tens, units = divmod(sheet["look"].number, 10)
    coat = (
        _row(looks.COLOURS, sheet["coatColor"].number),
        _row(looks.PATTERNS, sheet["coatPattern"].number),
    )
    return ParsedCreature(
        name=sheet["name"].line,
        scores=_scores(sheet),
        background=sheet["background"].line,
        level=sheet["level"].number,
        xp=sheet["xp"].number,
        pips=sheet["pips"].number,
        bank_pips=top["bank"]["pips"].number,
        cards=_cards(top, _SLOTS),
        followers=[_hireling(each) for each in top["hirelings"].each()],
        birthsign=_row(looks.BIRTHSIGNS, sheet["birthsign"].number),
        coat=" ".join(coat).strip(),
        look=_row(looks.DETAILS, (tens - 1) * 6 + units) if 1 <= units <= 6 else "",
    )


def _bytes_of(line: str, number: int) -> bytes:
    """Zero is written as a space, which a paste may have stripped from the end."""
    width = 1 + 4 * -(-((ord(line[0]) - 32) % 64) // 3)
    try:
        return binascii.a2b_uu(line.ljust(width))
    except ValueError:
        message = _("This text is damaged at line %(line)s. Copy it again from the other tool.")
        raise Refusal(message % {"line": number}) from None


def _row(table: dict[str, str], number: int) -> str:
    return dict(enumerate(table.values(), 1)).get(number, "")


def _scores(sheet: LooseJson) -> dict[Stat, ParsedScore]:
    return {s: score(sheet[f"current{key}"], sheet[f"max{key}"]) for s, key in _SCORES.items()}


def _hireling(hireling: LooseJson) -> ParsedCreature:
    sheet = hireling["sheet"]
    role = without_prefix(sheet["desc"].line)
    return ParsedCreature(
        name=without_prefix(sheet["name"].line) or role,
        scores=_scores(sheet),
        background=capfirst(role),
        level=sheet["level"].number,
        xp=sheet["xp"].number,
        cards=_cards(hireling, _HIRELING_SLOTS),
        calling=Calling.HIRELING,
        wage=sheet["wages"].number if sheet["wages"] else None,
        look=sheet["look"].line,
    )


def _cards(holder: LooseJson, slots: dict[str, Place]) -> list[ParsedCard]:
    piles = [(slots.get(key, Place.OVERFLOW), pile) for key, pile in holder["inventory"].pairs()]
    piles += [(Place.GRIT, holder["grit"]["items"]), (Place.BANK, holder["bank"]["items"])]
    return [_card(card, at) for at, pile in piles for card in pile.each()]


def _card(card: LooseJson, at: Place) -> ParsedCard:
    name = card["customLabel"].line or card["label"].line
    texts = (card[key].text for key in ("desc", "summary", "specifics"))
    note = "\n".join(text for text in texts if text and text not in _PLACEHOLDERS)
    if card["type"].line == "C":
        clears = card["clear"].line
        return ParsedCard(
            name, Category.CONDITION, at, note=note, clears=_CLEARS.get(clears, clears)
        )
    category, kind = _FAMILIES.get(card["family"].line, (Category.ITEM, None))
    if kind is Kind.PURSE:
        return ParsedCard(name, category, at, kind=kind, note=note, pips=card["count"].number)
    size = re.fullmatch("([1-9])x([1-9])", card["geometry"].line)
    return ParsedCard(
        name,
        category,
        at,
        marked=card["used"].number,
        dots=card["use"].number,
        shape=Shape(*map(int, size.groups())) if size else SMALL,
        kind=kind,
        damage=card["damage"].line,
        armour=card["def"].line,
        value=card["price"].number,
        note=note,
        picture=card["label"].line,
    )
