"""The conflict's page, and the news of it on others. No template is given the whole conflict."""

from typing import Any

from campaigns.live.regions import Audience, Region
from campaigns.state import CampaignState
from rules.mouseguard.conflicts import ending, moves, muster, odds, resolving
from rules.mouseguard.conflicts.teams import Side
from sheets.mouseguard.gm.base import SeatRegion
from sheets.mouseguard.gm.conflicts.fronts import Front
from sheets.mouseguard.gm.conflicts.pacing import second_chances
from sheets.mouseguard.gm.store import CONFLICT


class Board(SeatRegion):
    name = "conflict"
    template = "mouseguard/conflicts/regions/board.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        rights = super().context(state, audience, subject)
        conflict = CONFLICT.seen(state, for_gm=audience is Audience.GM)
        sealed = CONFLICT.whole(state).sealed
        return rights | {
            "conflict": conflict,
            "fronts": [
                Front(state, conflict, side, side in sealed, rights["own"], rights["may_change"])
                for side in Side
            ],
            "may_arm": muster.may_arm(conflict),
            "is_rolled": resolving.is_rolled(conflict),
            "offers": second_chances(state, conflict),
            "verdict": ending.verdict(conflict),
            "moves": list(moves.Move),
            "footing": moves.footing,
        }


class Tidings(Region):
    name = "conflictnews"
    template = "mouseguard/conflicts/regions/tidings.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        for_gm = audience is Audience.GM
        conflict = CONFLICT.seen(state, for_gm=for_gm)
        side = Side.OPPOSITION if for_gm else Side.PATROL
        own = conflict.team(side)
        return {"conflict": conflict, "own": own, "is_due": odds.is_due(conflict, side)}
