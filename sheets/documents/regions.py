"""A game subclasses these to name its `sheets` and template, and to add to the context."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.models import Seat
from campaigns.state import CampaignState
from sheets.documents.party import Sheets
from sheets.models import Status
from sheets.regions import sheet_context


class SheetRegion(Region):
    name = "sheet"
    subjects = None
    sheets: Sheets[Any]

    def audience(self, state: CampaignState, seat: Seat, subject: str) -> Audience | None:
        member = self.sheets.everyone(state).get(subject)
        return member.character.audience(seat) if member else None

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        member = self.sheets.everyone(state)[subject]
        shared = sheet_context(state.campaign, member.character, audience)
        return shared | {"member": member, "sheet": member.sheet}


class PartyRegion(Region):
    name = "party"
    sheets: Sheets[Any]

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {
            "active": self.sheets.party(state),
            "elsewhere": self.sheets.party(state, Status.HOME, Status.RETIRED),
            "may_change": gm_may_change(state, audience),
        }
