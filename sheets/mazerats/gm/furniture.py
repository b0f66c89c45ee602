"""What the GM's procedures bring to the table."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.registry import Feature
from campaigns.seats import SeatRenamed
from campaigns.state import CampaignState
from rules.mazerats.gear import Light
from sheets.mazerats.gm.table import expedition_of, hat_of, on_seat_renamed, players_of
from sheets.mazerats.gm.views.hat import Draw
from sheets.mazerats.stored import SHEETS


class HazardBoard(Region):
    name = "expedition"
    template = "mazerats/expedition/board.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        party = SHEETS.party(state)
        expedition = expedition_of(state)
        counts = ((it.name, expedition.awake_of(it.key)) for it in party)
        return {
            "expedition": expedition,
            "bearers": [it.name for it in party if it.sheet.light is not Light.NONE],
            "out_of_step": [(name, awake) for name, awake in counts if awake != expedition.awake],
            "may_change": gm_may_change(state, audience),
        }


class Whereabouts(HazardBoard):
    name = "whereabouts"
    template = "mazerats/expedition/line.html"


class TheHat(Region):
    name = "hat"
    template = "mazerats/hat/hat.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        players = players_of(state)
        inside = hat_of(state).holds(players)
        return {"players": players, "inside": inside, "may_change": gm_may_change(state, audience)}


FEATURE = Feature(
    regions=[HazardBoard(), Whereabouts(), TheHat()],
    wording=[f"mazerats/{topic}/events.html" for topic in ("expedition", "rests", "hat")],
    reactions={SeatRenamed: on_seat_renamed},
    session_ending=Draw,
    places={
        "above-party": "mazerats/places/above_party.html",
        "below-party": "mazerats/places/below_party.html",
        "party-actions": "mazerats/places/party_actions.html",
        "party-more": "mazerats/places/party_more.html",
        "above-sheet": "mazerats/places/above_sheet.html",
    },
)
