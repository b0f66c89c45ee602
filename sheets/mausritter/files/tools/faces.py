"""Another tool's card as one of ours: from the catalogue if it is known, and with its own edits."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.mausritter.cards import DAMAGE_DICE, MOST_ARMOUR, MOST_DOTS, Cure, Face, Kind
from rules.mausritter.catalogue import CATALOGUE, PURSE
from rules.mausritter.inventory import MOST_PIPS
from rules.mausritter.slots import HUGE, SHAPES, TALL, WIDE
from sheets.mausritter.card_editor import BLANKS, NOTE_LENGTH
from sheets.mausritter.files.remarks import Remarks
from sheets.mausritter.files.tools.parsed import Category, ParsedCard

_TYPICAL = {face.kind: face for face in reversed(CATALOGUE.values())}
_WITH_RULES_TEXT = (Kind.SPELL, Kind.CONDITION)
# A name is matched without its brackets, but what they hold must not be lost.
_SAYS_MORE = re.compile(r"[(\d]")
_CURE = re.compile(r"(?:after )?(?:an? )?(meal|short|long|full)(?: rest)?\.?")
# Older editions' names, and the longer ones of the backgrounds and the price list.
_OTHER_NAMES = {
    "drained": ["Mad"],
    "torches": ["Torch"],
    "pickaxe": ["Pick"],
    "trashhook": ["Hookarm"],
    "twig": ["Branch", "Improvised"],
    "heavy-hammer": ["Warhammer"],
    "arrows": ["Quiver of arrows", "Arrows, quiver"],
    "stones": ["Pouch of stones", "Stones, pouch"],
    "rations": ["Travel rations"],
    "tool-hammer": ["Hammer"],
    "sewing-needle": ["Needle"],
    "pick": ["Pickaxe"],
    "loaded-dice": ["Set of loaded dice"],
    "ale": ["Small barrel of ale"],
    "wire": ["DiskList of wire", "Wire, spool"],
    "thread": ["DiskList of thread", "Thread, spool"],
    "twine": ["Roll of twine", "Twine, roll"],
    "matches": ["Matches, packet"],
    "spell-magic-missile": ["Magic missle"],
}


def _plain(name: str) -> str:
    """The same for all spellings: no case, spaces, punctuation, numbers, brackets or plural."""
    name = name.casefold().replace("armor", "armour").replace("&", "and")
    return re.sub(r"^spell\b|\([^()]*\)|[\W\d_]", "", name).removesuffix("s")


_BY_NAME = {
    (Category.of(face), _plain(name)): face
    for face in reversed(CATALOGUE.values())
    for name in (face.key, face.name, *_OTHER_NAMES.get(face.key, ()))
}


def known_as(name: str, *categories: Category) -> Face | None:
    """The catalogue's card. A name can be in two categories: a hammer is a weapon or a tool."""
    keys = ((category, _plain(name)) for category in categories)
    return next((_BY_NAME[key] for key in keys if key in _BY_NAME), None)


def face_of(card: ParsedCard, remarks: Remarks) -> Face:
    name = remarks.shortened(_("A card’s name"), card.name) or _("Unnamed card")
    if card.kind is Kind.PURSE:
        remarks.put_in_notes(name, card.note)
        if not card.note and "purse" not in name.casefold():
            remarks.put_in_notes(_("A purse was called"), name)
        return PURSE
    face = _from_catalogue(card, name, remarks) or _home_made(card, name)
    if face.key and face.kind in _WITH_RULES_TEXT:
        # Our own words stay on the card, since casting fills them in.
        remarks.put_in_notes(_("The text on %(card)s") % {"card": name}, card.note)
    elif known_as(card.note, card.category) is not face or _SAYS_MORE.search(card.note):
        face = _with_text(face, card.note, remarks)
    if face.is_condition:
        return _with_cure(face, card.clears, remarks)
    if face.shape.size != card.shape.size:
        message = ngettext(
            "%(card)s takes %(after)s slot here, not %(before)s.",
            "%(card)s takes %(after)s slots here, not %(before)s.",
            face.shape.size,
        )
        remarks.say(message, card=face.name, after=face.shape.size, before=card.shape.size)
    return _with_numbers(face, card, remarks)


def _from_catalogue(card: ParsedCard, name: str, remarks: Remarks) -> Face | None:
    """The catalogue's card of that name, or else of that picture."""
    # Some tools can only make plain items, so those may be arms, or a spell that says so.
    categories = [card.category]
    if card.category is Category.ITEM:
        categories += (
            [Category.SPELL]
            if name.lower().startswith("spell")
            else [Category.WEAPON, Category.ARMOUR]
        )
    if face := known_as(name, *categories):
        # The description may name the card: heavy armour described as a lead coat is a lead coat.
        described = known_as(card.note, card.category)
        face = (
            described if described and described.is_arms and described.kind is face.kind else face
        )
        if _is_rebuilt(card, face):
            return None
        if face.name.casefold() == name.casefold():
            return face
        # "Sword (Gran’s)" and "Sword +1" say more than our name would.
        if not re.search("[(0-9]", name):
            remarks.say(_("%(before)s is called %(after)s here."), before=name, after=face.name)
            return face
    else:
        face = known_as(card.picture, card.category)
        if not face or face.kind in _WITH_RULES_TEXT or face.shape.size != card.shape.size:
            return None
        if _is_rebuilt(card, face):
            return None
    remarks.say(_("%(card)s works as %(known)s."), card=name, known=face.name)
    return replace(face, name=name)


def _is_rebuilt(card: ParsedCard, face: Face) -> bool:
    """A sword that was made heavy and given another die is no longer the catalogue's."""
    if face.kind is Kind.TREASURE:
        return face.shape.size != card.shape.size
    return (
        bool(face.damage)
        and card.kind not in (None, face.kind)
        and _die(card) not in (0, face.damage)
    )


def _home_made(card: ParsedCard, name: str) -> Face:
    if card.category in (Category.SPELL, Category.CONDITION):
        return replace(BLANKS[card.category], name=name)
    typical = _TYPICAL.get(card.kind or _likely_kind(card))
    if typical and typical.kind is not Kind.GEAR and Category.of(typical) is card.category:
        return replace(typical, key="", name=name, value=None)
    roomy = (shape for shape in SHAPES if shape.size >= card.shape.size)
    shape = card.shape if card.shape in SHAPES else next(roomy, HUGE)
    return Face("", name, shape=shape)


def _likely_kind(card: ParsedCard) -> Kind:
    if card.category is not Category.WEAPON:
        return {WIDE: Kind.LIGHT_ARMOUR, TALL: Kind.HEAVY_ARMOUR}.get(card.shape, Kind.GEAR)
    if card.shape.size > 1:
        return Kind.HEAVY_WEAPON
    return Kind.MEDIUM_WEAPON if len(set(_dice(card))) > 1 else Kind.LIGHT_WEAPON


def _dice(card: ParsedCard) -> list[int]:
    return [int(sides) for sides in re.findall(r"d([0-9]{1,3})", card.damage.lower())]


def _die(card: ParsedCard) -> int:
    """The smallest damage die that it names. The rules add the larger one for both paws."""
    return min((die for die in _dice(card) if die in DAMAGE_DICE), default=0)


def _with_text(face: Face, text: str, remarks: Remarks) -> Face:
    what, recharge = _("The text on %(card)s") % {"card": face.name}, ""
    if face.kind is Kind.SPELL:
        text = re.sub(r"\[(DICE|SUM)\]", r"\1", text).removeprefix("Effect:")
        text, _label, recharge = text.partition("Recharge:")
    note, recharge = (
        remarks.shortened(what, part.strip(), NOTE_LENGTH) for part in (text, recharge)
    )
    return replace(face, note=note, recharge=recharge)


def _with_cure(face: Face, clears: str, remarks: Remarks) -> Face:
    if cure := _CURE.fullmatch(clears.lower()):
        return replace(face, cure=Cure(cure[1]))
    remarks.put_in_notes(_("What clears %(card)s") % {"card": face.name}, clears)
    return face if face.key else replace(face, cure=Cure.STORY)


def _with_numbers(face: Face, card: ParsedCard, remarks: Remarks) -> Face:
    def of_card(what: str) -> str:
        return _("The %(what)s of %(card)s") % {"what": what, "card": face.name}

    face = replace(face, damage=_die(card) or face.damage)
    usual = {face.damage, face.two_paw_damage}
    if not usual.issuperset(_dice(card)) or re.sub(r"\b1?d[0-9]+|[,/ ]", "", card.damage.lower()):
        remarks.put_in_notes(of_card(_("damage")), card.damage)
    if armour := re.fullmatch(r"\+?([0-9]{1,3})(?: ?def)?", card.armour.lower()):
        face = replace(
            face, armour=remarks.bounded(of_card(_("armour")), int(armour[1]), 0, MOST_ARMOUR)
        )
    else:
        remarks.put_in_notes(of_card(_("armour")), card.armour)
    if card.dots:
        face = replace(
            face, dots=remarks.bounded(of_card(_("number of dots")), card.dots, 1, MOST_DOTS)
        )
    # A spell's price comes from its dots.
    if card.value and face.kind is not Kind.SPELL:
        face = replace(face, value=remarks.bounded(of_card(_("value")), card.value, 0, MOST_PIPS))
    return face
