"""What lies in one hex, rolled whole or a part at a time."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import Dice
from rules.mausritter.hexcrawl.details import SETTLED, roll_detail
from rules.mausritter.hexcrawl.grid import CENTRE, FIRST_MAP, Spot
from rules.mausritter.hexcrawl.landmarks import LANDMARKS
from rules.mausritter.hexcrawl.terrain import TERRAINS, Terrain
from rules.outcomes import Refusal


class Part(StrEnum):
    TERRAIN = "terrain"
    LANDMARK = "landmark"
    DETAIL = "detail"


@dataclass(frozen=True)
class Contents:
    terrain: Terrain = Terrain.BLANK
    difficult: bool = False
    landmark: str = ""
    detail: str = ""

    @property
    def settled(self) -> bool:
        return self.detail == SETTLED


def reroll(contents: Contents, parts: Collection[Part], dice: Dice) -> Contents:
    if Part.TERRAIN in parts:
        contents = replace(contents, terrain=TERRAINS.roll(dice))
    if Part.LANDMARK in parts:
        if contents.terrain is Terrain.BLANK:
            raise Refusal("A landmark depends on the terrain. Roll or choose that first.")
        landmark = LANDMARKS[contents.terrain].roll(dice)
        contents = replace(contents, landmark=landmark.name, difficult=landmark.difficult)
    if Part.DETAIL in parts:
        contents = replace(contents, detail=roll_detail(dice))
    return contents


def roll_hex(dice: Dice) -> Contents:
    return reroll(Contents(), tuple(Part), dice)


def roll_first_map(dice: Dice) -> dict[Spot, Contents]:
    """Five hexes by five. The middle one has a settlement, and is never difficult."""
    home = reroll(Contents(detail=SETTLED), (Part.TERRAIN, Part.LANDMARK), dice)
    around = {spot: roll_hex(dice) for spot in FIRST_MAP if spot != CENTRE}
    return {CENTRE: replace(home, difficult=False)} | around
