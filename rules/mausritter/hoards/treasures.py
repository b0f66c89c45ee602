"""The tables of trinkets and treasures, as cards."""

from dataclasses import replace

from rules.mausritter.cards import Face, Kind
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.catalogue.spells import SPELLS
from rules.mausritter.slots import HUGE, LARGE, SMALL, WIDE, Shape
from rules.tables import Table


def _treasure(
    name: str, drawing: str, value: int | None = None, shape: Shape = SMALL, note: str = ""
) -> Face:
    return Face("", name, Kind.TREASURE, drawing, value, shape, dots=0, note=note)


def _trinket(name: str, drawing: str, note: str, kind: Kind = Kind.GEAR) -> Face:
    return Face("", name, kind, drawing, note=note)


def _from_catalogue(title: str, keys: str) -> Table[Face]:
    return Table.of(title, *(CATALOGUE[key] for key in keys.split()))


TRINKETS = Table.of(
    "Trinket",
    _trinket(
        "Ghost lantern", "ghost-lantern", "No ghost can stay where it shines.", Kind.LIGHT_SOURCE
    ),
    _trinket(
        "Speaking shells",
        "speaking-shells",
        "A pair. Whisper into either, and its twin repeats it.",
    ),
    _trinket(
        "Breathing straw",
        "breathing-straw",
        "Suck on it anywhere, and there is a breath to be had.",
    ),
    replace(
        CATALOGUE["dagger"],
        key="",
        name="Bat cultist’s dagger",
        drawing="bat-dagger",
        value=None,
        note="Show it at the cult’s inner door, and you are let in.",
    ),
    _trinket(
        "Magic beans", "magic-beans", "Plant one, and d6 Turns later it has finished growing."
    ),
    _trinket("Human device", "human-device", "It still works. The GM knows what it does."),
)

VALUABLE = Table.of(
    "Valuable treasure",
    _treasure("Aged cheese", "cheese-wheel", 100, note="A great wheel, and a very good year."),
    _treasure("Silver chain", "silver-chain", 500, WIDE),
    _treasure("Jewelled pendant", "pendant", 400),
    _treasure("Gold ring", "ring", 500),
    _treasure("Polished diamond", "gem", 1000),
    _treasure("String of pearls", "pearls", 1500, WIDE),
)

BULKY = Table.of(
    "Large treasure",
    _treasure("Silver spoon", "spoon", 300, WIDE, "Longer than the mouse who carries it."),
    _treasure("Ivory comb", "ivory-comb", 400, LARGE),
    _treasure("Bottle of brandy", "brandy", 500, LARGE, "Enough to toast a whole town."),
    _treasure("Mouse statue", "mouse-statue", 500, LARGE, "Nobody now remembers whose face it is."),
    _treasure(
        "Mouse throne", "mouse-throne", 1000, HUGE, "The seat of a line that died out long ago."
    ),
    _treasure("Golden wristwatch", "wristwatch", 1000, LARGE, "As broad as a cartwheel."),
)

UNUSUAL = Table.of(
    "Unusual treasure",
    _treasure("Pungent herbs", "herbs", 200, note="Only an apothecary will pay that."),
    _treasure("Odd mushrooms", "odd-mushrooms", 200, note="Only a witch will pay that."),
    _treasure("Glowing stone", "glowing-stone", 300, note="Only a wizard will pay that."),
    _treasure("Heirloom", "crown", note="Some noblemouse misses it dearly."),
    _treasure("Title deeds", "deeds", note="Whoever has these owns the land that they name."),
    _treasure("Treasure map", "map", note="The way to another hoard."),
)

SPELL = Table("Spell", 2, 8, {(total, total): face for total, face in enumerate(SPELLS, 2)})

# The SRD leaves these three to the GM. Each has as many entries as a common die has faces.
WEAPON = _from_catalogue(
    "Weapon",
    "needle dagger hatchet sword axe hammer spear hooklance sling light-crossbow bow "
    "heavy-crossbow",
)
ARMOUR = Table(
    "Armour", 1, 6, {(1, 4): CATALOGUE["light-armour"], (5, 6): CATALOGUE["heavy-armour"]}
)
TOOL = _from_catalogue(
    "Tool",
    "bedroll caltrops chalk chisel cookpots crowbar fishhook glue grease horn lantern lens "
    "lockpicks matches mirror net shovel tent twine whistle",
)
