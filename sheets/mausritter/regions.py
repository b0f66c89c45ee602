"""The live parts of Mausritter's pages."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.live.cache import Shown, cached_html
from campaigns.live.regions import Audience, Region, gm_may_change
from campaigns.models import Campaign
from campaigns.state import CampaignState
from sheets.mausritter.holders import Member
from sheets.mausritter.party import party_in
from sheets.models import Character, Status
from sheets.regions import CharacterRegion


class Sheet(CharacterRegion):
    name = "sheet"
    template = "mausritter/sheet/sheet.html"

    def member(self, state: CampaignState, subject: str) -> Member:
        return party_in(state).members[subject]

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        member = self.member(state, subject)
        return super().context(state, audience, subject) | {
            "member": member,
            "mouse": member.mouse,
            "stash": party_in(state).stash,
        }

    def shows(self, state: CampaignState, audience: Audience, subject: str) -> Iterable[Shown]:
        return [*_household(self.member(state, subject)), party_in(state).stash.thing]


class PartyView(Region):
    name = "party"
    template = "mausritter/party/party.html"

    def context(self, state: CampaignState, audience: Audience, subject: str) -> dict[str, Any]:
        party = party_in(state)
        may_change = gm_may_change(state, audience)
        return {
            "member_card": partial(_card, state.campaign, editable=may_change),
            "active": party.heads(),
            "elsewhere": party.mice(Status.HOME, Status.RETIRED),
            "memorial": party.memorial,
            "stash": party.stash,
            "may_change": may_change,
        }


def _card(campaign: Campaign, member: Member, editable: bool) -> Markup:
    """One mouse in the party view. Each is cached apart, so that a move redraws only its own."""
    context = {"campaign": campaign, "member": member, "editable": editable}
    draw = partial(render_to_string, "mausritter/party/member.html", context)
    key = ("member", member.id, editable)
    return Markup(cached_html(campaign, key, draw, partial(_household, member)).decode())


def _household(member: Member) -> list[Shown]:
    """A leader and its followers show on one another's sheets. Any name can make a namesake."""
    return [Character, member.thing, *(it.thing for it in (member.payer, *member.payer.followers))]
