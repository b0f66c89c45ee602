"""Turning a creature from another tool's file into one of our records."""

import re
from typing import Any

from django.utils.translation import gettext as _

from rules.mausritter import looks
from rules.mausritter.backgrounds import Species
from rules.mausritter.cards import Card
from rules.mausritter.hiring import TRADES, WARBAND_UPKEEP
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.levels import HIGHEST_LEVEL, MOST_XP, grit_at
from rules.mausritter.mouse import Calling
from rules.mausritter.scores import HIGHEST_SCORE, Stat
from rules.mausritter.slots import Place
from sheets.mausritter.files.records import (
    CardRecord,
    FollowerRecord,
    InventoryRecord,
    LooksRecord,
    MouseRecord,
    ScoreRecord,
)
from sheets.mausritter.files.remarks import Remarks, within_notes
from sheets.mausritter.files.tools.faces import face_of
from sheets.mausritter.files.tools.parsed import HIRELING_SQUARE, ParsedCard, ParsedCreature

_OUR_SQUARE = (Place.BODY_1, Place.PACK_1, Place.BODY_2, Place.PACK_2)
_FOLLOWERS_SLOTS = dict(zip(HIRELING_SQUARE, _OUR_SQUARE, strict=True))
_WAGES = {trade.name.casefold(): trade.wage for trade in TRADES.values()}


def as_mouse(creature: ParsedCreature, remarks: Remarks) -> MouseRecord:
    """Without its followers, who each have remarks of their own."""
    carried = [card for card in creature.cards if card.at is not Place.BANK]
    banked = [card for card in creature.cards if card.at is Place.BANK]
    return MouseRecord(
        **_creature_fields(creature, _("Nameless mouse"), remarks),
        carried=_inventory(carried, creature.all_pips(banked=False), remarks),
        bank=_inventory(banked, creature.all_pips(banked=True), remarks),
    )


def as_follower(creature: ParsedCreature, remarks: Remarks) -> FollowerRecord:
    is_warband = creature.calling is Calling.WARBAND
    beast = re.search(r"\b(rat|beetle)$", creature.background.lower())
    species = Species.WARBAND if is_warband else Species(beast[1]) if beast else Species.MOUSE
    usual = WARBAND_UPKEEP if is_warband else _WAGES.get(creature.background.casefold(), 0)
    pips = creature.all_pips(banked=False) + creature.all_pips(banked=True)
    carried = _inventory(creature.cards, pips, remarks)
    for card in carried.cards:
        card.at = _FOLLOWERS_SLOTS.get(card.at, card.at)
    return FollowerRecord(
        **_creature_fields(
            creature, _("Warband") if is_warband else _("Hireling"), remarks, species
        ),
        calling=creature.calling,
        wage=remarks.bounded(
            _("The wage"), usual if creature.wage is None else creature.wage, 0, MOST_PIPS
        ),
        carried=carried,
    )


def _creature_fields(
    creature: ParsedCreature, nameless: str, remarks: Remarks, species: Species = Species.MOUSE
) -> dict[str, Any]:
    if not creature.name:
        remarks.say(_("There was no name, so it is %(name)s for now."), name=nameless)
    level = remarks.bounded(_("The level"), creature.level or 1, 1, HIGHEST_LEVEL)
    if creature.grit not in (0, grit_at(level)):
        remarks.bounded(_("Grit"), creature.grit, grit_at(level), grit_at(level))
    for heading, text in creature.asides.items():
        remarks.put_in_notes(heading, text)
    if species is not Species.MOUSE:
        remarks.put_in_notes(_("Look"), creature.look)
    return {
        "name": remarks.shortened(_("The name"), creature.name) or nameless,
        "species": species,
        "background": remarks.shortened(_("The background"), creature.background),
        "looks": _looks(creature, remarks) if species is Species.MOUSE else LooksRecord(),
        "scores": {stat: _score(creature, stat, remarks) for stat in Stat},
        "level": level,
        "xp": remarks.bounded(_("XP"), creature.xp, 0, MOST_XP),
        "notes": within_notes(creature.notes),
        "portrait": creature.portrait.rpartition(",")[2],
    }


def _score(creature: ParsedCreature, stat: Stat, remarks: Remarks) -> ScoreRecord:
    current, written = creature.scores[stat]
    what = _("Maximum %(stat)s") % {"stat": stat.name}
    # A score that was never filled in should not kill anyone.
    least = 1 if written else min(max(current, 1), HIGHEST_SCORE)
    maximum = remarks.bounded(what, written, least, HIGHEST_SCORE)
    if creature.dead and stat is Stat.STR:
        remarks.say(_("The file says that this mouse is dead, which here is STR 0."))
        return ScoreRecord(current=remarks.bounded(stat.name, current, 0, 0), maximum=maximum)
    current = remarks.bounded(stat.name, current, 0, maximum) if written else maximum
    return ScoreRecord(current=current, maximum=maximum)


def _looks(creature: ParsedCreature, remarks: Remarks) -> LooksRecord:
    def pick(heading: str, text: str, *tables: dict[str, str]) -> list[str]:
        """The key that the text names in each table. If it says more, it also goes in the notes."""
        words = " ".join(re.findall(r"\w+", text.lower().replace("gray", "grey")))
        rest, keys = f" {words} ".replace(" the ", " "), []
        for table in tables:
            keys.append(next((key for key in table if f" {key.replace('-', ' ')} " in rest), ""))
            rest = rest.replace(keys[-1].replace("-", " "), "", 1)
        if rest.strip() or not any(keys):
            remarks.put_in_notes(heading, text)
        return keys

    (birthsign,) = pick(_("Birthsign"), creature.birthsign, looks.BIRTHSIGNS)
    colour, pattern = pick(_("Coat"), creature.coat, looks.COLOURS, looks.PATTERNS)
    (detail,) = pick(_("Look"), creature.look, looks.DETAILS)
    return LooksRecord(birthsign=birthsign, colour=colour, pattern=pattern, detail=detail)


def _inventory(cards: list[ParsedCard], pips: int, remarks: Remarks) -> InventoryRecord:
    return InventoryRecord(
        pips=remarks.bounded(_("The number of pips"), pips, 0, MOST_PIPS),
        cards=[_card(card, remarks) for card in cards],
    )


def _card(card: ParsedCard, remarks: Remarks) -> CardRecord:
    face = face_of(card, remarks)
    if card.pips:
        message = _("The %(pips)s pips in a purse are added to those in the bank.")
        if card.at is not Place.BANK:
            message = _("The %(pips)s pips in a purse are added to those carried.")
        remarks.say(message, pips=f"{card.pips:,}")
    if card.name.lower().startswith("hireling:"):
        message = _("%(card)s has no scores in this file, and stays a card.")
        remarks.say(message, card=face.name)
    what = _("The number of marked dots on %(card)s") % {"card": face.name}
    marked = remarks.bounded(what, card.marked, 0, face.dots)
    turned = face.can_turn and card.shape == face.shape.turned()
    return CardRecord.of(Card(0, face, card.at, turned, marked))
