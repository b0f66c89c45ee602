"""The season, the weather and the turn: above the party, above a sheet, and on their own page."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.live.scene import Scene
from rules.mouseguard.patrol import seasons, weather, winter
from rules.mouseguard.patrol.year import Boon
from sheets.documents.regions import SheetRegion
from sheets.mouseguard.store import SHEETS, TURN
from world.mouseguard.base import SeatRegion
from world.mouseguard.store import YEAR


def _now(scene: Scene, audience: Audience) -> dict[str, Any]:
    for_gm = audience is Audience.GM
    return {"year": YEAR.seen(scene, for_gm=for_gm), "turn": TURN.seen(scene, for_gm=for_gm)}


class Today(Region):
    name = "today"
    template = "mouseguard/patrol/regions/today.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        may_change = gm_may_change(scene, audience)
        return _now(scene, audience) | {"may_change": may_change, "mice": SHEETS.party(scene)}


class Outlook(SheetRegion):
    name = "outlook"
    template = "mouseguard/patrol/regions/outlook.html"
    sheets = SHEETS

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        now = _now(scene, audience)
        foresaw = bool(seasons.choices(now["year"], subject))
        return super().context(scene, audience, subject) | now | {"foresaw": foresaw}


class Almanac(SeatRegion):
    name = "almanac"
    template = "mouseguard/patrol/regions/almanac.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        now, mice = _now(scene, audience), SHEETS.party(scene)
        year = now["year"]
        return {
            **super().context(scene, audience, subject),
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
