"""Everyone and everything in a campaign, loaded in three queries however large the party."""

from functools import cached_property

from django.http import Http404

from campaigns.models import Campaign
from rules.mausritter.cards import Face
from rules.mausritter.mouse import Calling, Footing
from sheets.mausritter import models, rows
from sheets.mausritter.holders import Holder, Member
from sheets.models import Status, with_pictures


class Party:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        characters = campaign.characters.select_related("owner", "mouse", "carrier", "bank")
        by_id = {each.pk: Member(each) for each in with_pictures(characters).order_by("pk")}
        self.stash = Holder(models.Carrier.objects.get(stash_of=campaign))
        # Deleted members too: their sheets offer to bring them back.
        self.members = {member.character.slug: member for member in by_id.values()}
        banks = [member.bank for member in by_id.values() if member.bank]
        self.holders: dict[int, Holder] = {h.id: h for h in (*by_id.values(), *banks, self.stash)}
        for member in by_id.values():
            if member.character.leader_id:
                member.leader = by_id[member.character.leader_id]
                member.character.leader = member.leader.character
                if member.character.deleted_at is None:
                    member.leader.followers.append(member)
        for row in models.Card.objects.filter(carrier__in=self.holders).order_by("pk"):
            self.holders[row.carrier_id].card_rows[row.pk] = row

    def holder(self, carrier_id: int) -> Holder:
        if carrier_id not in self.holders:
            raise Http404
        return self.holders[carrier_id]

    def mice(self, *statuses: Status) -> list[Member]:
        """The players' own living characters, without their followers."""
        return [member for member in self.with_followers(*statuses) if not member.leader]

    def with_followers(self, *statuses: Status) -> list[Member]:
        """The living, each leader followed by its own."""
        leaders = (m for m in self.members.values() if not (m.leader or m.character.gone))
        present = (leader for leader in leaders if leader.character.status in statuses)
        return [each for mouse in present for each in (mouse, *mouse.followers) if not each.dead]

    def creatures(self) -> list[Member]:
        """Those with the party who can be hurt, healed, rested or given XP."""
        return [m for m in self.with_followers(Status.ACTIVE) if m.row.calling != Calling.PHANTOM]

    def present(self) -> list[Member]:
        """The creatures, less any who have fled."""
        return [member for member in self.creatures() if member.row.footing != Footing.FLED]

    @property
    def memorial(self) -> list[Member]:
        return [m for m in self.members.values() if m.dead and not m.character.gone]

    @cached_property
    def library(self) -> dict[models.LibraryCard, Face]:
        saved = models.LibraryCard.objects.filter(campaign=self._campaign).order_by("name", "pk")
        return {row: rows.read_face(row) for row in saved}

    @property
    def own_cards(self) -> dict[str, Face]:
        """The library, by keys that the catalogue cannot have."""
        return {f"own-{row.pk}": face for row, face in self.library.items()}
