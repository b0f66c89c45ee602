from typing import Any

from campaigns.live.regions import Audience
from campaigns.state import CampaignState
from sheets.mausritter.gm.base import SecretRegion
from sheets.mausritter.gm.factions.store import factions_of


class Factions(SecretRegion):
    name = "factions"
    template = "mausritter/factions/factions.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        return {"factions": state.once(factions_of)}
