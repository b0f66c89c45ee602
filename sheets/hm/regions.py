from typing import Any

from campaigns.live.regions import Audience
from campaigns.state import CampaignState
from sheets.documents.regions import SheetRegion
from sheets.hm.store import SETTINGS, SHEETS


class Sheet(SheetRegion):
    sheets = SHEETS
    template = "hm/sheet/sheet.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        settings = SETTINGS.seen(state, for_gm=audience is Audience.GM)
        return super().context(state, audience, subject) | {"settings": settings}
