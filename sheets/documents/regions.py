"""A game subclasses these to name its `sheets` and template, and to add to the context."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.state import CampaignState
from sheets.documents.party import Sheets
from sheets.models import Status
from sheets.regions import CharacterRegion


class SheetRegion(CharacterRegion):
    name = "sheet"
    sheets: Sheets[Any]

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        member = self.sheets.everyone(state)[subject]
        return super().context(state, audience, subject) | {"member": member, "sheet": member.sheet}


class PartyRegion(Region):
    name = "party"
    sheets: Sheets[Any]

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {
            "active": self.sheets.party(state),
            "elsewhere": self.sheets.party(state, Status.HOME, Status.RETIRED),
            "may_change": gm_may_change(state, audience),
        }
