"""Finding a card in the catalogue by what another tool calls it."""

import re

from rules.mausritter.cards import Face
from rules.mausritter.catalogue import CATALOGUE
from sheets.mausritter.files.tools.found import Sort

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
    "wire": ["Spool of wire", "Wire, spool"],
    "thread": ["Spool of thread", "Thread, spool"],
    "twine": ["Roll of twine", "Twine, roll"],
    "matches": ["Matches, packet"],
    "spell-magic-missile": ["Magic missle"],
}


def _plain(name: str) -> str:
    """The same for all spellings: no case, spaces, punctuation, numbers, brackets or plural."""
    name = name.casefold().replace("armor", "armour").replace("&", "and")
    return re.sub(r"^spell\b|\([^()]*\)|[\W\d_]", "", name).removesuffix("s")


_BY_NAME = {
    (Sort.of(face), _plain(name)): face
    for face in reversed(CATALOGUE.values())
    for name in (face.key, face.name, *_OTHER_NAMES.get(face.key, ()))
}


def known_as(name: str, *sorts: Sort) -> Face | None:
    """The sort tells a hammer from a hammer, and the spell Grease from the pot of it."""
    plain = _plain(name)
    return next((_BY_NAME[sort, plain] for sort in sorts if (sort, plain) in _BY_NAME), None)
