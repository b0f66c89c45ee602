"""The live parts of Mausritter's pages."""

from typing import Any

from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.models import Seat
from campaigns.state import CampaignState
from sheets.mausritter.holders import Member
from sheets.mausritter.party import member_in, party_in, stash_in
from sheets.models import Status
from sheets.regions import sheet_context


class Sheet(Region):
    name = "sheet"
    subjects = None
    template = "mausritter/sheet/sheet.html"

    def audience(self, state: CampaignState, seat: Seat, subject: str) -> Audience | None:
        member = member_in(state, subject)
        return member.character.audience(seat) if member else None

    def member(self, state: CampaignState, subject: str) -> Member:
        member = member_in(state, subject)
        assert member, "It would have had no audience."
        return member

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        member = self.member(state, subject)
        return sheet_context(state.campaign, member.character, audience) | {
            "member": member,
            "mouse": member.mouse,
            "stash": stash_in(state),
        }


class PartyView(Region):
    name = "party"
    template = "mausritter/party/party.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        party = party_in(state)
        may_change = gm_may_change(state, audience)
        return {
            "member_card": lambda mouse: state.derived(_card, mouse.character.slug, may_change),
            "active": party.heads(),
            "elsewhere": party.mice(Status.HOME, Status.RETIRED),
            "memorial": party.memorial,
            "stash": party.stash,
            "may_change": may_change,
        }


def _card(state: CampaignState, slug: str, editable: bool) -> Markup:
    """One mouse in the party view, apart, so that a move draws only that one again."""
    context = {"campaign": state.campaign, "member": member_in(state, slug), "editable": editable}
    return Markup(render_to_string("mausritter/party/member.html", context))
