"""The live parts of the Map page. The chosen hex differs for each viewer, so it is fetched."""

from typing import Any

from campaigns.live.regions import Audience, Region
from campaigns.state import CampaignState
from sheets.mausritter.gm.hexmap.chart import Chart
from sheets.mausritter.gm.hexmap.models import hexes


class MapHead(Region):
    name = "maphead"
    template = "mausritter/hexmap/head.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"here": hexes(state.campaign).filter(has_party=True).first()}


class MapDrawing(Region):
    name = "map"
    template = "mausritter/hexmap/chart.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"chart": Chart(state.campaign, for_gm=audience is Audience.GM)}
