"""Who is with the party, and who is elsewhere. It loads in a few queries, however large."""

from collections.abc import Collection

from django.http import Http404

from campaigns.models import Campaign
from campaigns.state import CampaignState
from rules.mausritter.cards import Face
from sheets.mausritter import models, rows
from sheets.mausritter.holders import Holder, Member
from sheets.mausritter.stored import CARRIERS, StoredHolder, StoredMember, stored_party
from sheets.models import Status


class Party:
    def __init__(self, campaign: Campaign, state: CampaignState | None = None) -> None:
        """Where there is a scene, ask `party_in`."""
        self._campaign = campaign
        state = state or CampaignState(campaign)
        leaders = state.derived(stored_party).households
        members = [member for pk in leaders for member in state.derived(_household, pk)]
        members.sort(key=lambda member: member.character.pk)
        self.stash = stash_in(state)
        # Deleted members too: their sheets offer to bring them back.
        self.members = {member.character.slug: member for member in members}
        self.holders = _by_carrier(members) | {self.stash.id: self.stash}

    def mice(self, *statuses: Status) -> list[Member]:
        """The players' own living characters, without their followers."""
        return [leader for leader in self._leaders(statuses) if not leader.dead]

    def with_followers(self, *statuses: Status) -> list[Member]:
        """The living who have not fled, each leader followed by its own."""
        return [each for leader in self._leaders(statuses) for each in leader.household]

    def creatures(self) -> list[Member]:
        """Who is with the party: those who rest, eat, fight, save and share with it."""
        return [each for each in self.with_followers(Status.ACTIVE) if not each.is_phantom]

    def company_of(self, member: Member) -> list[Member]:
        """Those who are where it is, itself among them: the party, or at home its household."""
        if member.fled:
            return [member]
        if member.status is Status.ACTIVE:
            return self.creatures()
        return [each for each in member.household if not each.is_phantom]

    def abroad(self) -> list[Member]:
        """All for whom the party's time passes, which is phantoms and the fled as well."""
        leaders = self._leaders([Status.ACTIVE])
        return [each for it in leaders for each in (it, *it.followers) if not each.dead]

    def heads(self) -> list[Member]:
        """Those with a card in the party view: the mice, and the followers of the dead."""
        leaderless = [each for each in self.abroad() if each.leaderless and not each.is_phantom]
        return [*self.mice(Status.ACTIVE), *leaderless]

    def heir_of(self, follower: Member) -> Holder:
        """Who gets what a parting follower hands back. A mouse with no table has no stash."""
        return self.stash if follower.payer.dead and not self._campaign.solo else follower.payer

    def touched(self, things: Collection[str]) -> list[Member]:
        """Whom an action has changed. Events have only names, which two mice may share."""
        return [each for each in self.members.values() if each.thing in things]

    def _leaders(self, statuses: Collection[Status]) -> list[Member]:
        leaders = (m for m in self.members.values() if not (m.leader or m.character.gone))
        return [leader for leader in leaders if leader.status in statuses]

    @property
    def memorial(self) -> list[Member]:
        return [m for m in self.members.values() if m.dead and not m.character.gone]

    @property
    def library(self) -> dict[models.LibraryCard, Face]:
        saved = models.LibraryCard.objects.filter(campaign=self._campaign).order_by("name", "pk")
        return {row: rows.read_face(row) for row in saved}

    @property
    def own_cards(self) -> dict[str, Face]:
        """The library, by keys that the catalogue cannot have."""
        return {f"own-{row.pk}": face for row, face in self.library.items()}


def party_in(state: CampaignState) -> Party:
    return state.derived(_party)


def member_in(state: CampaignState, slug: str) -> Member | None:
    """What is drawn from this is not drawn again when only another household changes."""
    return state.derived(_member, slug)


def holder_in(state: CampaignState, carrier_id: int) -> Holder:
    """The same one as the party's, without the work of reading every other household."""
    stored = state.derived(stored_party)
    if carrier_id == stored.stash.carrier.id:
        return stash_in(state)
    if (leader_id := state.derived(_leader_ids).get(carrier_id)) is None:
        raise Http404
    return _by_carrier(state.derived(_household, leader_id))[carrier_id]


def stash_in(state: CampaignState) -> Holder:
    return state.derived(_stash)


def _by_carrier(members: list[Member]) -> dict[int, Holder]:
    return {each.id: each for each in (*members, *(it.bank for it in members if it.bank))}


def _leader_ids(state: CampaignState) -> dict[int, int]:
    """By the id of each carrier in a household."""
    households = state.derived(stored_party).households.items()
    return {pk: leader for leader, members in households for it in members for pk in it.carrier_ids}


def _party(state: CampaignState) -> Party:
    return Party(state.campaign, state)


def _member(state: CampaignState, slug: str) -> Member | None:
    return party_in(state).members.get(slug)


def _stash(state: CampaignState) -> Holder:
    carrier, cards = state.derived(_stored_stash)
    return Holder(CARRIERS.model(carrier), cards=cards)


def _stored_stash(state: CampaignState) -> StoredHolder:
    return state.derived(stored_party).stash


def _household(state: CampaignState, leader_id: int) -> list[Member]:
    stored = state.derived(_stored_household, leader_id)
    members = {each.character.id: Member.read(state.campaign, each) for each in stored}
    leader = members[leader_id]
    for member in members.values():
        if member is not leader:
            member.leader, member.character.leader = leader, leader.character
            if member.character.deleted_at is None:
                leader.followers.append(member)
    return list(members.values())


def _stored_household(state: CampaignState, leader_id: int) -> list[StoredMember]:
    return state.derived(stored_party).households[leader_id]
