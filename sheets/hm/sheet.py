"""A mouse's sheet: its tab, and the live region that lays out the other features' panels."""

from types import SimpleNamespace
from typing import Any

from campaigns.live.regions import Audience
from campaigns.registry import Feature
from campaigns.state import CampaignState
from rules.hm.stats import Stat
from sheets.documents.views import SheetRegion
from sheets.games import MICE, own_tab
from sheets.hm.documents import SETTINGS, SHEETS, age_of
from sheets.hm.editing import ARMS


class Sheet(SheetRegion):
    sheets = SHEETS
    template = "hm/sheet.html#sheet_region"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        settings = SETTINGS.seen(state, for_gm=audience is Audience.GM)
        return super().context(state, audience, subject) | {"settings": settings}


FEATURE = Feature(
    tabs=[own_tab(MICE, "rat")],
    regions=[Sheet()],
    template_helpers={"hm": SimpleNamespace(ARMS=ARMS, Stat=Stat, age_of=age_of)},
)
