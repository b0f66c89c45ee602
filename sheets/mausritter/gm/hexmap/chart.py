"""The Map page, and the map as one audience sees it, measured out for drawing."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from django.db.models import Q
from django.urls import path
from django.utils.translation import gettext_lazy as _

from campaigns.live.regions import Audience, Region
from campaigns.models import Campaign
from campaigns.registry import Feature, Tab
from campaigns.state import CampaignState
from rules.mausritter.hexcrawl import grid
from rules.mausritter.hexcrawl.grid import Spot
from rules.mausritter.hexcrawl.terrain import Terrain
from sheets.mausritter.gm.base import TabPage, at_a_table
from sheets.mausritter.gm.hexmap.models import TERRAIN_NAMES, hexes, visible_hexes
from sheets.mausritter.gm.lore.models import Lore

# From one hex's centre to the next, as drawings.svg has them.
ACROSS, DOWN = 72, 84
# The middle of each side, clockwise from the north.
_SIDES = ("0 -42", "36 -21", "36 21", "0 42", "-36 21", "-36 -21")
_PROMINENCE = {Lore.Kind.SETTLEMENT.value: 0, Lore.Kind.SITE.value: 1}


class Pin(NamedTuple):
    kind: str
    name: str
    known: bool


class Tile(NamedTuple):
    spot: Spot
    terrain: str
    landmark: str
    difficult: bool
    revealed: bool
    has_party: bool
    has_note: bool


class Chart:
    """Two queries, however large the map. For players, nothing hidden is even loaded."""

    def __init__(self, campaign: Campaign, *, for_gm: bool) -> None:
        rows = visible_hexes(campaign, for_gm=for_gm).annotate(has_note=~Q(note=""))
        self.tiles = {
            Spot(column, row): Tile(Spot(column, row), *rest)
            for column, row, *rest in rows.order_by("column", "row").values_list(
                "column", "row", *Tile._fields[1:]
            )
        }
        self.fringe = grid.fringe(self.tiles)
        self.pins = _pins(campaign, self.tiles, for_gm=for_gm)
        self.party = next((spot for spot, tile in self.tiles.items() if tile.has_party), None)
        self._river_links = _river_links(
            [s for s, tile in self.tiles.items() if tile.terrain == Terrain.RIVER]
        )
        self._terrain_names = {terrain: str(name) for terrain, name in TERRAIN_NAMES.items()}

    @staticmethod
    def centre(spot: Spot) -> tuple[int, int]:
        return spot.column * ACROSS, spot.row * DOWN + spot.column % 2 * DOWN // 2

    @property
    def frame(self) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        xs, ys = zip(*map(self.centre, [*self.tiles, *self.fringe]), strict=True)
        left, top = min(xs) - ACROSS, min(ys) - DOWN
        return left, top, max(xs) + ACROSS - left, max(ys) + DOWN - top

    def drawing(self, tile: Tile) -> str:
        """The id of its picture. Each terrain has three, so that neighbours look different."""
        built_on = any(pin.kind in _PROMINENCE for pin in self.pins.get(tile.spot, ()))
        if built_on or tile.terrain in (Terrain.BLANK, Terrain.RIVER):
            return f"{tile.terrain}-ground"
        return f"{tile.terrain}-{(tile.spot.column * 2 + tile.spot.row) % 3}"

    def river(self, spot: Spot) -> str:
        """An SVG path to the neighbouring rivers. With fewer than two, it makes up its ends."""
        sides = [
            side for side, beyond in enumerate(spot.neighbours) if beyond in self._river_links[spot]
        ]
        source, *mouths = sides or [sum(spot) % 6]
        mouths = mouths or [(source + 2 + spot.row % 2 * 2) % 6]
        return "".join(f"M{_SIDES[source]}Q0 0 {_SIDES[mouth]}" for mouth in mouths)

    def describe(self, tile: Tile) -> str:
        pins = (pin.name for pin in self.pins.get(tile.spot, ()))
        return ", ".join(filter(None, [self._terrain_names[tile.terrain], tile.landmark, *pins]))


def _river_links(rivers: list[Spot]) -> dict[Spot, set[Spot]]:
    """The neighbours that each river hex flows to, chosen so that rivers make no loops."""
    joined: dict[Spot, set[Spot]] = {spot: set() for spot in rivers}
    for source in rivers:
        downstream = [] if joined[source] else [source]
        for spot in downstream:
            for beyond in spot.neighbours:
                if beyond in joined and not joined[beyond]:
                    joined[spot].add(beyond)
                    joined[beyond].add(spot)
                    downstream.append(beyond)
    return joined


def _pins(campaign: Campaign, spots: Collection[Spot], *, for_gm: bool) -> dict[Spot, list[Pin]]:
    """The pins in each hex, with the one to draw largest first."""
    pinned = Lore.objects.filter(campaign=campaign, column__isnull=False).order_by("pk")
    shown = pinned if for_gm else pinned.filter(known=True)
    pins = defaultdict(list)
    for column, row, *pin in shown.values_list("column", "row", *Pin._fields):
        if (column, row) in spots:
            pins[Spot(column, row)].append(Pin(*pin))
    return {
        spot: sorted(here, key=lambda pin: _PROMINENCE.get(pin.kind, len(_PROMINENCE)))
        for spot, here in pins.items()
    }


class MapHead(Region):
    name = "maphead"
    template = "mausritter/gm/hexmap/chart.html#head"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"here": hexes(state.campaign).filter(has_party=True).first()}


class MapDrawing(Region):
    name = "map"
    template = "mausritter/gm/hexmap/chart.html#drawing"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"chart": Chart(state.campaign, for_gm=audience is Audience.GM)}


class MapPage(TabPage):
    template = "mausritter/pages/map.html"
    tab = "mausritter:map"


FEATURE = Feature(
    urls=[
        path("c/<slug:slug>/map/", MapPage.as_view(), name="map"),
    ],
    tabs=[Tab("mausritter:map", _("Map"), "map", 40, at_a_table)],
    regions=[MapHead(), MapDrawing()],
    wording=["mausritter/gm/hexmap/chart.html"],
)
