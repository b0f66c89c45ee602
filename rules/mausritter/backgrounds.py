"""Backgrounds and their starting items, looked up by a new mouse's HP and pips."""

from dataclasses import dataclass
from enum import StrEnum

from rules.mausritter.cards import Face
from rules.mausritter.catalogue import CATALOGUE


class Species(StrEnum):
    MOUSE = "mouse"
    BEETLE = "beetle"
    RAT = "rat"
    WARBAND = "warband"


@dataclass(frozen=True)
class Companion:
    """A hireling that a background gives in place of an item."""

    name: str
    species: Species


@dataclass(frozen=True)
class Background:
    name: str
    gifts: tuple[Face | Companion, Face | Companion]


_GIFTS: dict[str, Face | Companion] = {
    **CATALOGUE,
    "loyal-beetle": Companion("Loyal beetle", Species.BEETLE),
    "torchbearer": Companion("Drunken torchbearer", Species.MOUSE),
    "pack-rat": Companion("Pack rat", Species.RAT),
}

_TABLE = {
    (1, 1): ("Test subject", "spell-magic-missile", "lead-coat"),
    (1, 2): ("Kitchen forager", "light-armour", "cookpots"),
    (1, 3): ("Cage dweller", "spell-be-understood", "milk"),
    (1, 4): ("Hedge witch", "spell-heal", "incense"),
    (1, 5): ("Leatherworker", "light-armour", "shears"),
    (1, 6): ("Street tough", "dagger", "coffee"),
    (2, 1): ("Mendicant priest", "spell-restore", "holy-symbol"),
    (2, 2): ("Beetleherd", "loyal-beetle", "pole"),
    (2, 3): ("Ale brewer", "torchbearer", "ale"),
    (2, 4): ("Fishermouse", "net", "needle"),
    (2, 5): ("Blacksmith", "hammer", "metal-file"),
    (2, 6): ("Wireworker", "wire", "electric-lantern"),
    (3, 1): ("Woodcutter", "axe", "twine"),
    (3, 2): ("Bat cultist", "spell-darkness", "bat-teeth"),
    (3, 3): ("Tin miner", "pickaxe", "lantern"),
    (3, 4): ("Trash collector", "trashhook", "mirror"),
    (3, 5): ("Wall rover", "fishhook", "thread"),
    (3, 6): ("Merchant", "pack-rat", "iou"),
    (4, 1): ("Raft crew", "hammer", "spikes"),
    (4, 2): ("Worm wrangler", "pole", "soap"),
    (4, 3): ("Sparrow rider", "fishhook", "goggles"),
    (4, 4): ("Sewer guide", "metal-file", "thread"),
    (4, 5): ("Prison guard", "chain", "spear"),
    (4, 6): ("Fungus farmer", "dried-mushroom", "spore-mask"),
    (5, 1): ("Dam builder", "shovel", "spikes"),
    (5, 2): ("Cartographer", "quill", "compass"),
    (5, 3): ("Trap thief", "cheese", "glue"),
    (5, 4): ("Vagabond", "tent", "treasure-map"),
    (5, 5): ("Grain farmer", "spear", "whistle"),
    (5, 6): ("Message runner", "bedroll", "documents"),
    (6, 1): ("Troubadour", "instrument", "disguise"),
    (6, 2): ("Gambler", "loaded-dice", "mirror"),
    (6, 3): ("Sap tapper", "bucket", "spikes"),
    (6, 4): ("Bee keeper", "honey", "net"),
    (6, 5): ("Librarian", "book-scrap", "quill"),
    (6, 6): ("Pauper noblemouse", "felt-hat", "perfume"),
}

BACKGROUNDS = {
    roll: Background(name, (_GIFTS[a], _GIFTS[b])) for roll, (name, a, b) in _TABLE.items()
}
