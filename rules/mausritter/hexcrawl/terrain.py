"""The four kinds of land, and what crossing them costs."""

from enum import StrEnum

from rules.mausritter.hexcrawl.grid import Spot
from rules.outcomes import Refusal
from rules.tables import Table


class Terrain(StrEnum):
    BLANK = "blank"
    COUNTRYSIDE = "countryside"
    FOREST = "forest"
    RIVER = "river"
    TOWN = "town"


TERRAINS = Table(
    "Terrain",
    1,
    6,
    {
        (1, 2): Terrain.COUNTRYSIDE,
        (3, 4): Terrain.FOREST,
        (5, 5): Terrain.RIVER,
        (6, 6): Terrain.TOWN,
    },
)


def watches_to_enter(*, difficult: bool) -> int:
    return 2 if difficult else 1


def require_step(start: Spot, end: Spot) -> None:
    if end not in start.neighbours:
        raise Refusal(f"The party travels a hex at a time, and {end.label} is not next to it.")
