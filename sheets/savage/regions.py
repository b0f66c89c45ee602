from typing import Any

from campaigns.live.regions import Audience
from campaigns.live.scene import Scene
from sheets.documents.regions import PartyRegion, SheetRegion
from sheets.savage.documents import MICE, THE_FIGHT


class Sheet(SheetRegion):
    sheets = MICE
    template = "savage/sheet/sheet.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        fight = THE_FIGHT.seen(scene, for_gm=audience is Audience.GM)
        return super().context(scene, audience, subject) | {"targets": fight.standing}


class Patrol(PartyRegion):
    sheets = MICE
    template = "savage/party/party.html"
