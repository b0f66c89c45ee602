"""The party page's live region, with a card for each mouse."""

from typing import Any

from campaigns.live.regions import Audience
from campaigns.registry import Feature
from campaigns.state import CampaignState
from sheets.documents.views import PartyRegion
from sheets.hm.documents import CONTEST, SETTINGS, SHEETS


class Party(PartyRegion):
    sheets = SHEETS
    template = "hm/gm/party.html#party_region"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        for_gm = audience is Audience.GM
        return super().context(state, audience, subject) | {
            "settings": SETTINGS.seen(state, for_gm=for_gm),
            "contest": CONTEST.seen(state, for_gm=for_gm),
        }


FEATURE = Feature(regions=[Party()])
