from typing import Any

from campaigns.live.regions import Audience
from campaigns.live.scene import Scene
from sheets.documents.regions import SheetRegion
from sheets.hm.store import SETTINGS, SHEETS


class Sheet(SheetRegion):
    sheets = SHEETS
    template = "hm/sheet/sheet.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        settings = SETTINGS.seen(scene, for_gm=audience is Audience.GM)
        return super().context(scene, audience, subject) | {"settings": settings}
