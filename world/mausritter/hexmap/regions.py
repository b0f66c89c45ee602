"""The live parts of the Map page. The chosen hex differs for each viewer, so it is fetched."""

from typing import Any

from campaigns.live.regions import Audience, Region
from campaigns.live.scene import Scene
from world.mausritter.hexmap.chart import Chart
from world.mausritter.hexmap.models import hexes


class MapHead(Region):
    name = "maphead"
    template = "mausritter/hexmap/head.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        return {"here": hexes(scene.campaign).filter(has_party=True).first()}


class MapDrawing(Region):
    name = "map"
    template = "mausritter/hexmap/chart.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        return {"chart": Chart(scene.campaign, for_gm=audience is Audience.GM)}
