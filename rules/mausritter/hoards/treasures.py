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
    _trinket("Ghost lantern", "lantern", "No ghost can stay where it shines.", Kind.LIGHT_SOURCE),
    _trinket("Speaking shells", "horn", "A pair. Whisper into either, and its twin repeats it."),
    _trinket("Breathing straw", "pole", "Suck on it anywhere, and there is a breath to be had."),
    replace(
        CATALOGUE["dagger"],
        key="",
        name="Bat cultist’s dagger",
        value=None,
        note="Show it at the cult’s inner door, and you are let in.",
    ),
    _trinket("Magic beans", "stones", "Plant one, and d6 Turns later it has finished growing."),
    _trinket("Human device", "batteries", "It still works. The GM knows what it does."),
)

VALUABLE = Table.of(
    "Valuable treasure",
    _treasure("Aged cheese", "cheese", 100, note="A whole wheel, and a very good year."),
    _treasure("Silver chain", "chain", 500, WIDE),
    _treasure("Jewelled pendant", "holy-symbol", 400),
    _treasure("Gold ring", "ring", 500),
    _treasure("Polished diamond", "gem", 1000),
    _treasure("String of pearls", "holy-symbol", 1500, WIDE),
)

BULKY = Table.of(
    "Large treasure",
    _treasure("Silver spoon", "shovel", 300, WIDE, "Longer than the mouse who carries it."),
    _treasure("Ivory comb", "comb", 400, LARGE),
    _treasure("Bottle of brandy", "bottle", 500, LARGE, "Enough to toast a whole town."),
    _treasure("Mouse statue", "mouse", 500, LARGE, "Nobody now remembers whose face it is."),
    _treasure("Mouse throne", "throne", 1000, HUGE, "The seat of a line that died out long ago."),
    _treasure("Golden wristwatch", "compass", 1000, LARGE, "As broad as a cartwheel."),
)

UNUSUAL = Table.of(
    "Unusual treasure",
    _treasure("Pungent herbs", "twig", 200, note="Only an apothecary will pay that."),
    _treasure("Odd mushrooms", "mushroom", 200, note="Only a witch will pay that."),
    _treasure("Glowing stone", "gem", 300, note="Only a wizard will pay that."),
    _treasure("Heirloom", "crown", note="Some noblemouse misses it dearly."),
    _treasure("Title deeds", "scroll", note="Whoever has these owns the land that they name."),
    _treasure("Treasure map", "map", note="The way to another hoard."),
)

SPELL = Table("Spell", 2, 8, {(total, total): face for total, face in enumerate(SPELLS, 2)})

# The SRD leaves these three to the GM. Each fits a die that a table owns.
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
