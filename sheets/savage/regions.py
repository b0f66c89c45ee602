from typing import Any

from campaigns.live.regions import Audience
from campaigns.live.scene import Scene
from sheets.documents.regions import PartyRegion, SheetRegion
from sheets.savage.documents import MICE, fight_of


class Sheet(SheetRegion):
    sheets = MICE
    template = "savage/sheet/sheet.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        context = super().context(scene, audience, subject)
        return context | {"targets": fight_of(scene, context["member"]).standing}


class Patrol(PartyRegion):
    sheets = MICE
    template = "savage/party/party.html"
