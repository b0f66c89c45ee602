"""The conflict's page, and the news of it on others. No template is given the whole conflict."""

from typing import Any

from campaigns.live.regions import Audience, Region
from campaigns.live.scene import Scene
from rules.mouseguard.conflicts import ending, moves, muster, odds, resolving
from rules.mouseguard.conflicts.teams import Side
from world.mouseguard.base import SeatRegion
from world.mouseguard.conflicts.fronts import Front
from world.mouseguard.conflicts.pacing import second_chances
from world.mouseguard.store import CONFLICT


class Board(SeatRegion):
    name = "conflict"
    template = "mouseguard/conflicts/regions/board.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        rights = super().context(scene, audience, subject)
        conflict = CONFLICT.seen(scene, for_gm=audience is Audience.GM)
        sealed = CONFLICT.whole(scene).sealed
        return rights | {
            "conflict": conflict,
            "fronts": [
                Front(scene, conflict, side, side in sealed, rights["own"], rights["may_change"])
                for side in Side
            ],
            "may_arm": muster.may_arm(conflict),
            "is_rolled": resolving.is_rolled(conflict),
            "offers": second_chances(scene, conflict),
            "verdict": ending.verdict(conflict),
            "moves": list(moves.Move),
            "footing": moves.footing,
        }


class Tidings(Region):
    name = "conflictnews"
    template = "mouseguard/conflicts/regions/tidings.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        for_gm = audience is Audience.GM
        conflict = CONFLICT.seen(scene, for_gm=for_gm)
        side = Side.OPPOSITION if for_gm else Side.PATROL
        own = conflict.team(side)
        return {"conflict": conflict, "own": own, "is_due": odds.is_due(conflict, side)}
