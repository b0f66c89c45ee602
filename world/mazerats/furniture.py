"""What the GM's procedures bring to the table."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.live.scene import Scene
from campaigns.registry import Furniture
from rules.mazerats.gear import Light
from sheets.mazerats.stored import SHEETS
from world.mazerats.table import expedition_of, hat_of, on_seat_renamed, players_of
from world.mazerats.views.hat import Draw


class HazardBoard(Region):
    name = "expedition"
    template = "mazerats/expedition/board.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        party = SHEETS.party(scene)
        expedition = expedition_of(scene)
        counts = ((it.name, expedition.awake_of(it.key)) for it in party)
        return {
            "expedition": expedition,
            "bearers": [it.name for it in party if it.sheet.light is not Light.NONE],
            "out_of_step": [(name, awake) for name, awake in counts if awake != expedition.awake],
            "may_change": gm_may_change(scene, audience),
        }


class Whereabouts(HazardBoard):
    name = "whereabouts"
    template = "mazerats/expedition/line.html"


class TheHat(Region):
    name = "hat"
    template = "mazerats/hat/hat.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        players = players_of(scene)
        inside = hat_of(scene).holds(players)
        return {"players": players, "inside": inside, "may_change": gm_may_change(scene, audience)}


FURNITURE = Furniture(
    regions=[HazardBoard(), Whereabouts(), TheHat()],
    wording=[f"mazerats/{topic}/events.html" for topic in ("expedition", "rests", "hat")],
    reactions={"seat_renamed": on_seat_renamed},
    session_ending=Draw,
    places={
        "above-party": "mazerats/places/above_party.html",
        "below-party": "mazerats/places/below_party.html",
        "party-actions": "mazerats/places/party_actions.html",
        "party-more": "mazerats/places/party_more.html",
        "above-sheet": "mazerats/places/above_sheet.html",
    },
)
