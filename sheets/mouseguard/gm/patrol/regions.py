"""The season, the weather and the turn: above the party, above a sheet, and on their own page."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.state import CampaignState
from rules.mouseguard.patrol import seasons, weather, winter
from rules.mouseguard.patrol.year import Boon
from sheets.documents.regions import SheetRegion
from sheets.mouseguard.gm.base import SeatRegion
from sheets.mouseguard.gm.store import YEAR
from sheets.mouseguard.store import SHEETS, TURN


def _now(state: CampaignState, audience: Audience) -> dict[str, Any]:
    for_gm = audience is Audience.GM
    return {"year": YEAR.seen(state, for_gm=for_gm), "turn": TURN.seen(state, for_gm=for_gm)}


class Today(Region):
    name = "today"
    template = "mouseguard/patrol/regions/today.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        may_change = gm_may_change(state, audience)
        return _now(state, audience) | {"may_change": may_change, "mice": SHEETS.party(state)}


class Outlook(SheetRegion):
    name = "outlook"
    template = "mouseguard/patrol/regions/outlook.html"
    sheets = SHEETS

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        now = _now(state, audience)
        foresaw = bool(seasons.choices(now["year"], subject))
        return super().context(state, audience, subject) | now | {"foresaw": foresaw}


class Almanac(SeatRegion):
    name = "almanac"
    template = "mouseguard/patrol/regions/almanac.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        now, mice = _now(state, audience), SHEETS.party(state)
        year = now["year"]
        return {
            **super().context(state, audience, subject),
            **now,
            "mice": mice,
            "seasons": list(weather.Season),
            "seasonal": weather.seasonal(year.season),
            "unseasonal": weather.unseasonal(year.season),
            "factors": weather.FACTORS,
            "seers": {mouse.key for mouse in mice if seasons.choices(year, mouse.key)},
            "boons": list(Boon),
            "usual_winters": winter.USUAL_WINTERS,
        }
