"""The map. A player's file has only what the players can see of it."""

from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field

from rules.mausritter.hexcrawl.grid import MOST_HEXES
from rules.mausritter.hexcrawl.terrain import Terrain
from sheets.files.campaigns.rows import Row, Rows
from sheets.files.records import Id, about, distinct, only_one
from sheets.mausritter.files.archive.lore import Coordinate
from sheets.mausritter.gm.hexmap.models import (
    LANDMARK_LENGTH,
    TEXT_LENGTH,
    Hex,
    visible_hexes,
)

Text = Annotated[str, Field(max_length=TEXT_LENGTH)]


class HexRecord(Row):
    model = Hex
    gm_only = ("detail", "secret", "encounters")

    column: Coordinate
    row: Coordinate
    revealed: bool = False
    has_party: bool = False
    terrain: Terrain = Terrain.BLANK
    difficult: bool = False
    landmark: str = Field(default="", max_length=LANDMARK_LENGTH)
    note: Text = ""
    detail: Text = ""
    secret: Text = ""
    encounters: Id | None = None


def _shows_the_party(land: list[HexRecord]) -> list[HexRecord]:
    if land and not any(hex.has_party and hex.revealed for hex in land):
        raise ValueError(_("the party must be in a revealed hex"))
    return land


MAP = Rows(
    "map",
    HexRecord,
    Annotated[
        list[HexRecord],
        about(MOST_HEXES),
        distinct("column", "row"),
        only_one("has_party"),
        AfterValidator(_shows_the_party),
    ],
    lambda export: visible_hexes(export.campaign, for_gm=export.for_gm),
)
