"""Food, light, tools, clothes and the odd things that backgrounds bring."""

from rules.mausritter.cards import Face, Kind
from rules.mausritter.slots import HUGE, LARGE, WIDE


def _gear(key: str, name: str, value: int | None = None, drawing: str = "") -> Face:
    return Face(key, name, Kind.GEAR, drawing or key, value)


ESSENTIALS = (
    Face("rations", "Rations", Kind.FOOD, "rations", 5),
    Face("dried-mushroom", "Dried mushroom", Kind.FOOD, "mushroom", 5),
    Face("torches", "Torches", Kind.LIGHT_SOURCE, "torches", 10),
    Face("lantern", "Lantern", Kind.LIGHT_SOURCE, "lantern", 50),
    _gear("oil", "Lantern oil", 10),
    Face(
        "electric-lantern", "Electric lantern", Kind.LIGHT_SOURCE, "electric-lantern", 200, dots=6
    ),
    _gear("batteries", "Batteries", 50),
)

MOUSE_TOOLS = (
    _gear("bedroll", "Bedroll", 10),
    _gear("bellows", "Bellows", 10),
    _gear("blank-book", "Blank book", 300, "book"),
    _gear("book", "Book", 600),
    _gear("bottle", "Bottle", 1),
    _gear("bucket", "Bucket", 5),
    _gear("caltrops", "Caltrops", 10),
    _gear("chalk", "Chalk", 1),
    _gear("chisel", "Chisel", 5),
    _gear("cookpots", "Cookpots", 10),
    _gear("crowbar", "Crowbar", 10),
    _gear("drill", "Drill", 10),
    _gear("glue", "Glue", 5),
    _gear("grease", "Grease", 5),
    _gear("tool-hammer", "Hammer (tool)", 10, "hammer"),
    _gear("horn", "Horn", 10),
    _gear("hourglass", "Hourglass", 300),
    _gear("lockpicks", "Lockpicks", 100),
    _gear("metal-file", "Metal file", 5, "file"),
    _gear("mirror", "Mirror", 200),
    _gear("instrument", "Musical instrument", 200, "lute"),
    _gear("net", "Net", 10),
    _gear("small-padlock", "Small padlock", 20, "padlock"),
    _gear("perfume", "Perfume", 50),
    _gear("pick", "Pick", 10, "pickaxe"),
    _gear("loaded-dice", "Loaded dice", 5, "dice"),
    _gear("shovel", "Shovel", 10),
    _gear("tent", "Tent", 80),
    _gear("waterskin", "Waterskin", 5),
    _gear("whistle", "Whistle", 5),
    _gear("pole", 'Pole, 6"', 1),
    _gear("spikes", "Wooden spikes", 1),
)

HUMAN_TOOLS = (
    _gear("fishhook", "Fishhook", 20),
    _gear("incense", "Incense stick", 20),
    _gear("lens", "Lens", 200),
    _gear("necklace-chain", "Necklace chain", 40, "chain"),
    _gear("sewing-needle", "Sewing needle", 20, "needle"),
    _gear("matches", "Matches", 80),
    _gear("large-padlock", "Large padlock", 100, "padlock"),
    _gear("twine", "Twine", 40),
    _gear("soap", "Soap", 10),
    _gear("thread", "Thread", 20),
    _gear("mousetrap", "Mouse trap", 100),
    _gear("poison", "Poison", 100),
)

CLOTHING = (
    _gear("poor-clothes", "Poor clothes", 10, "clothes"),
    _gear("clothes", "Standard clothes", 50),
    _gear("noble-clothes", "Noble clothes", 1000),
    _gear("winter-cloak", "Winter cloak", 150, "cloak"),
    _gear("waterproof-cloak", "Waterproof cloak", 100, "cloak"),
)

KEEPSAKES = (
    _gear("milk", "Bottle of milk"),
    _gear("shears", "Shears"),
    _gear("coffee", "Flask of coffee"),
    _gear("holy-symbol", "Holy symbol"),
    _gear("ale", "Barrel of ale", drawing="barrel"),
    _gear("wire", "Wire"),
    _gear("bat-teeth", "Bag of bat teeth", drawing="teeth"),
    Face("iou", "Noblemouse’s IOU", Kind.TREASURE, "scroll", 20, dots=0),
    _gear("goggles", "Goggles"),
    _gear("chain", 'Chain, 6"'),
    _gear("spore-mask", "Spore mask", drawing="mask"),
    _gear("quill", "Quill & ink"),
    _gear("compass", "Compass"),
    _gear("cheese", "Block of cheese"),
    _gear("treasure-map", "Dubious treasure map", drawing="map"),
    _gear("documents", "Sealed documents", drawing="letter"),
    _gear("disguise", "Disguise kit"),
    _gear("honey", "Jar of honey"),
    _gear("book-scrap", "Scrap of obscure book", drawing="scroll"),
    _gear("felt-hat", "Felt hat", drawing="hat"),
)

# Blanks of each size, to be given a name and a value at the table.
TREASURE = (
    Face("treasure", "Treasure", Kind.TREASURE, "gem", dots=0),
    Face("treasure-2", "Large treasure", Kind.TREASURE, "comb", shape=WIDE, dots=0),
    Face("treasure-4", "Bulky treasure", Kind.TREASURE, "chest", shape=LARGE, dots=0),
    Face("treasure-6", "Huge treasure", Kind.TREASURE, "throne", shape=HUGE, dots=0),
)
