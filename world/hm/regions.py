"""The party, and the contest as the table and as one mouse see it."""

from typing import Any

from campaigns.live.regions import Audience, Region
from campaigns.live.scene import Scene
from campaigns.models import Seat
from rules.hm.exchanges import Bout
from sheets.documents.regions import PartyRegion
from sheets.hm.store import SETTINGS, SHEETS
from world.hm.store import CONTEST


class Party(PartyRegion):
    sheets = SHEETS
    template = "hm/party/party.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        for_gm = audience is Audience.GM
        return super().context(scene, audience, subject) | {
            "settings": SETTINGS.seen(scene, for_gm=for_gm),
            "contest": CONTEST.seen(scene, for_gm=for_gm),
        }


class WholeContest(Region):
    name = "contest"
    template = "hm/contest/whole.html"

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        contest = CONTEST.seen(scene, for_gm=audience is Audience.GM)
        members = filter(None, (SHEETS.find(scene, each.who) for each in contest.exchanges))
        return {
            "contest": contest,
            "bouts": [(member, Bout(member.key, member.sheet, contest)) for member in members],
            "may_change": audience is Audience.GM and not scene.campaign.archived,
        }


class OwnContest(Region):
    """It lies above a sheet, so that a player never has to leave it."""

    name = "bout"
    template = "hm/contest/own.html"
    subjects = None

    def audience(self, scene: Scene, seat: Seat, subject: str) -> Audience | None:
        member = SHEETS.everyone(scene).get(subject)
        return member.character.audience(seat) if member else None

    def context(self, scene: Scene, audience: Audience, subject: str) -> dict[str, Any]:
        member = SHEETS.everyone(scene)[subject]
        contest = CONTEST.seen(scene, for_gm=audience is Audience.GM)
        return {
            "member": member,
            "contest": contest,
            "bout": Bout(member.key, member.sheet, contest),
            "may_change": audience is not Audience.PLAYER and not scene.campaign.archived,
        }
