"""The party, and the contest as the table and as one mouse see it."""

from typing import Any

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.state import CampaignState
from rules.hm.exchanges import Bout
from sheets.documents.regions import PartyRegion, SheetRegion
from sheets.hm.gm.store import CONTEST
from sheets.hm.store import SETTINGS, SHEETS
from sheets.models import Status


class Party(PartyRegion):
    sheets = SHEETS
    template = "hm/party/party.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        for_gm = audience is Audience.GM
        return super().context(state, audience, subject) | {
            "settings": SETTINGS.seen(state, for_gm=for_gm),
            "contest": CONTEST.seen(state, for_gm=for_gm),
        }


class WholeContest(Region):
    name = "contest"
    template = "hm/contest/whole.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        contest = CONTEST.seen(state, for_gm=audience is Audience.GM)
        members = filter(None, (SHEETS.find(state, each.who) for each in contest.exchanges))
        return {
            "contest": contest,
            "bouts": [(member, Bout(member.key, member.sheet, contest)) for member in members],
            "may_change": gm_may_change(state, audience),
        }


class OwnContest(SheetRegion):
    """It lies above a sheet, so that a player never has to leave it."""

    name = "bout"
    sheets = SHEETS
    template = "hm/contest/own.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        shared = super().context(state, audience, subject)
        member, contest = shared["member"], CONTEST.seen(state, for_gm=audience is Audience.GM)
        takes_part = member.character.status == Status.ACTIVE or contest.exchange_of(member.key)
        return shared | {
            "contest": contest,
            "bout": Bout(member.key, member.sheet, contest),
            "may_change": shared["may_change"] and bool(takes_part),
        }
