"""What the GM's procedures bring to the table."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.live.scene import Scene
from campaigns.registry import Furniture
from rules.mazerats.gear import Light
from world.mazerats.table import EXPEDITION, HAT, company_of, players_of


class HazardBoard(Region):
    name = "expedition"
    template = "mazerats/expedition/board.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        sheets = company_of(scene).values()
        return {
            "expedition": EXPEDITION.seen(scene, for_gm=audience is Audience.GM),
            "bearers": [sheet.name for sheet in sheets if sheet.light is not Light.NONE],
            "may_change": gm_may_change(scene, audience),
        }


class Whereabouts(HazardBoard):
    name = "whereabouts"
    template = "mazerats/expedition/line.html"


class TheHat(Region):
    name = "hat"
    template = "mazerats/hat/hat.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        names = list(dict.fromkeys(players_of(scene).values()))
        inside = HAT.seen(scene, for_gm=audience is Audience.GM).holds(names)
        return {"names": names, "inside": inside, "may_change": gm_may_change(scene, audience)}


FURNITURE = Furniture(
    regions=[HazardBoard(), Whereabouts(), TheHat()],
    wording=[f"mazerats/{topic}/events.html" for topic in ("expedition", "rests", "hat")],
    places={
        "above-party": "mazerats/places/above_party.html",
        "below-party": "mazerats/places/below_party.html",
        "party-actions": "mazerats/places/party_actions.html",
        "party-more": "mazerats/places/party_more.html",
        "above-sheet": "mazerats/places/above_sheet.html",
    },
)
