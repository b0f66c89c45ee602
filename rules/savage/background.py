"""Who a mouse is, apart from its numbers."""

from dataclasses import dataclass

from rules.documents import Line
from rules.savage.traits import Labelled

CRAFTS = (
    *("Apiarist", "Armourer", "Baker", "Brewer", "Carpenter", "Cartographer", "Cook"),
    *("Glazier", "Harvester", "Insectrist", "Miller", "Potter", "Stonemason", "Weaver"),
)


class Fur(Labelled):
    BROWN = "brown"
    BLONDE = "blonde"
    GREY = "grey"
    BLACK = "black"
    WHITE = "white"
    RED = "red"


class Cloak(Labelled):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    GOLD = "gold"
    PURPLE = "purple"
    BROWN = "brown"
    GREY = "grey"


@dataclass(frozen=True)
class Background:
    craft: Line = CRAFTS[0]
    hometown: Line = ""
    personality: Line = ""
    ally: Line = ""
    enemy: Line = ""
    fur: Fur = Fur.BROWN
    cloak: Cloak = Cloak.GREEN
