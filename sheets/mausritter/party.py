"""Who is with the party, and who is elsewhere. It loads in a few queries, however large."""

from collections.abc import Collection

from django.http import Http404

from campaigns.live.scene import Scene
from campaigns.models import Campaign
from rules.mausritter.cards import Face
from sheets.mausritter import models, rows
from sheets.mausritter.holders import Holder, Member
from sheets.mausritter.stored import CARRIERS, StoredHolder, StoredMember, stored_party
from sheets.models import Status


class Party:
    def __init__(self, campaign: Campaign, scene: Scene | None = None) -> None:
        """Where there is a scene, ask `party_in`."""
        self._campaign = campaign
        scene = scene or Scene(campaign)
        leaders = scene.derived(stored_party).households
        members = [member for pk in leaders for member in scene.derived(_household, pk)]
        members.sort(key=lambda member: member.character.pk)
        self.stash = stash_in(scene)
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


def party_in(scene: Scene) -> Party:
    return scene.derived(_party)


def member_in(scene: Scene, slug: str) -> Member | None:
    """What is drawn from this is not drawn again when only another household changes."""
    return scene.derived(_member, slug)


def holder_in(scene: Scene, carrier_id: int) -> Holder:
    """The same one as the party's, without the work of reading every other household."""
    stored = scene.derived(stored_party)
    if carrier_id == stored.stash.carrier.id:
        return stash_in(scene)
    if (leader_id := scene.derived(_leader_ids).get(carrier_id)) is None:
        raise Http404
    return _by_carrier(scene.derived(_household, leader_id))[carrier_id]


def stash_in(scene: Scene) -> Holder:
    return scene.derived(_stash)


def _by_carrier(members: list[Member]) -> dict[int, Holder]:
    return {each.id: each for each in (*members, *(it.bank for it in members if it.bank))}


def _leader_ids(scene: Scene) -> dict[int, int]:
    """By the id of each carrier in a household."""
    households = scene.derived(stored_party).households.items()
    return {pk: leader for leader, members in households for it in members for pk in it.carrier_ids}


def _party(scene: Scene) -> Party:
    return Party(scene.campaign, scene)


def _member(scene: Scene, slug: str) -> Member | None:
    return party_in(scene).members.get(slug)


def _stash(scene: Scene) -> Holder:
    carrier, cards = scene.derived(_stored_stash)
    return Holder(CARRIERS.model(carrier), cards=cards)


def _stored_stash(scene: Scene) -> StoredHolder:
    return scene.derived(stored_party).stash


def _household(scene: Scene, leader_id: int) -> list[Member]:
    stored = scene.derived(_stored_household, leader_id)
    members = {each.character.id: Member.read(scene.campaign, each) for each in stored}
    leader = members[leader_id]
    for member in members.values():
        if member is not leader:
            member.leader, member.character.leader = leader, leader.character
            if member.character.deleted_at is None:
                leader.followers.append(member)
    return list(members.values())


def _stored_household(scene: Scene, leader_id: int) -> list[StoredMember]:
    return scene.derived(stored_party).households[leader_id]
