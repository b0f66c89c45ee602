"""The eleven creatures of the SRD."""

from dataclasses import dataclass

from rules.mausritter.fights import variants
from rules.mausritter.fights.creatures import Attack, Creature, Critical, scores
from rules.mausritter.fights.variants import Variant
from rules.mausritter.scores import Stat
from rules.tables import Table


@dataclass(frozen=True)
class Species:
    """An entry in the bestiary. One that the GM wrote has no variants."""

    creature: Creature
    variants: Table[Variant] | None = None
    # Whether a group is all of one variant, as a gang is, or each has its own, as knights do.
    alike: bool = False
    # How many different variants it always has.
    draws: int = 0


_FLIES = "On the wing it is three times as fast as a mouse."

_CAT = Creature(
    "Cat",
    "cat",
    scores(15, 15, 15, 10),
    (Attack("swipe", 6), Attack("bite", 8)),
    armour=1,
    warband_scale=True,
    wants="Subjects. Mice who kneel and pay tribute might be spared.",
)
_CENTIPEDE = Creature(
    "Centipede",
    "centipede",
    scores(8, 10, 12, 8),
    (Attack("venomous bite", 6, Stat.DEX),),
    armour=1,
    critical=Critical("The venom reaches the heart.", die=12),
    wants="To roam, eating whatever it meets.",
)
_CROW = Creature(
    "Crow",
    "crow",
    scores(12, 12, 15, 15),
    (Attack("peck", 8),),
    armour=1,
    wants="To keep despoilers out of the hidden holy places.",
    note=_FLIES,
)
_FAERIE = Creature(
    "Faerie",
    "faerie",
    scores(6, 10, 15, 15),
    (Attack("silver rapier", 8),),
    spells=1,
    wants="Whatever odd thing its Queen has set her heart on.",
)
_FROG = Creature(
    "Frog",
    "frog",
    scores(6, 12, 15, 8),
    (Attack("spear", 10), Attack("tongue", 6)),
    armour=1,
    critical=Critical("The frog springs clear.", "Out of reach", on_itself=True),
    strikes_first=True,
    wants="To see its quest through, and in style.",
    note="It bounds twice as far as a mouse runs.",
)
_GHOST = Creature(
    "Ghost",
    "ghost",
    scores(9, 5, 10, 10),
    (Attack("chilling touch", 8, Stat.WIL),),
    critical=Critical("The ghost slips inside, and takes the reins.", "Possessed"),
    immune=True,
    wants="An end to the old grief that keeps it here.",
)
_MOUSE = Creature(
    "Mouse",
    "mouse",
    scores(3, 9, 9, 9),
    (Attack("sword", 6), Attack("bow", 6)),
    wants="Nothing to be afraid of.",
)
_OWL = Creature(
    "Owl",
    "owl",
    scores(15, 15, 15, 15),
    (Attack("bite", 10),),
    armour=1,
    spells=2,
    wants="Secrets and spells that no other library has.",
    note=_FLIES,
)
_RAT = Creature(
    "Rat",
    "rat",
    scores(3, 12, 8, 8),
    (Attack("cleaver", 6),),
    wants="Riches without work, from those who cannot fight back.",
)
_SNAKE = Creature(
    "Snake",
    "snake",
    scores(12, 12, 10, 10),
    (Attack("bite", 8),),
    armour=2,
    critical=Critical("Down in one gulp.", "Swallowed", die=4, each_round=True),
    wants="To be left to its nap.",
)
_SPIDER = Creature(
    "Spider",
    "spider",
    scores(6, 8, 15, 10),
    (Attack("poison bite", 6, Stat.DEX),),
    armour=1,
    critical=Critical("Bundled in silk, and hauled off.", "Webbed"),
    wants="Supper for its brood.",
)

BESTIARY = {
    "cat": Species(_CAT, variants.CATS),
    "centipede": Species(_CENTIPEDE, variants.CENTIPEDES, alike=True),
    "crow": Species(_CROW, variants.CROWS, draws=2),
    "faerie": Species(_FAERIE, variants.FAERIES, alike=True),
    "frog": Species(_FROG, variants.FROGS),
    "ghost": Species(_GHOST, variants.GHOSTS, draws=1),
    "mouse": Species(_MOUSE, variants.MICE),
    "owl": Species(_OWL, variants.OWLS),
    "rat": Species(_RAT, variants.RATS, alike=True),
    "snake": Species(_SNAKE, variants.SNAKES, alike=True),
    "spider": Species(_SPIDER, variants.SPIDERS, alike=True),
}
