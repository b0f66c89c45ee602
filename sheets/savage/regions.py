from typing import Any

from campaigns.live.regions import Audience
from campaigns.state import CampaignState
from sheets.documents.regions import PartyRegion, SheetRegion
from sheets.savage.documents import MICE, fight_of


class Sheet(SheetRegion):
    sheets = MICE
    template = "savage/sheet/sheet.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        context = super().context(state, audience, subject)
        return context | {"targets": fight_of(state, context["member"]).standing}


class Patrol(PartyRegion):
    sheets = MICE
    template = "savage/party/party.html"
