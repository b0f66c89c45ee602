"""Everyone and everything in a campaign, loaded in three queries however large the party."""

from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from rules.mausritter.inventory import Inventory
from rules.mausritter.levels import grit_at
from rules.mausritter.mouse import Mouse
from rules.mausritter.slots import HIRELING, MOUSE, STASH
from sheets.mausritter import models, rows
from sheets.models import Character, Status


class Holder:
    """A carrier with its cards. On its own, it is the party stash."""

    def __init__(self, carrier: models.Carrier) -> None:
        self.carrier = carrier
        self.id: int = carrier.pk
        self.card_rows: dict[int, models.Card] = {}
        self._inventory: Inventory | None = None

    @property
    def name(self) -> str:
        return _("the party stash")

    @property
    def thing(self) -> str:
        return f"stash:{self.id}"

    @property
    def inventory(self) -> Inventory:
        if self._inventory is None:
            self._inventory = self._read()
        return self._inventory

    def rows_changed(self) -> None:
        self._inventory = None

    def _read(self) -> Inventory:
        cards = rows.read_cards(self.card_rows.values())
        return Inventory(self.name, STASH, cards, self.carrier.pips)


class Member(Holder):
    """A mouse or a follower."""

    def __init__(self, character: Character) -> None:
        super().__init__(character.carrier)
        self.character = character
        self.row = character.mouse
        self.leader: Member | None = None
        self.followers: list[Member] = []

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def thing(self) -> str:
        return self.character.thing

    @property
    def mouse(self) -> Mouse:
        return rows.read_mouse(self.row, self.inventory)

    def _read(self) -> Inventory:
        layout = HIRELING if self.character.leader_id else MOUSE
        cards = rows.read_cards(self.card_rows.values())
        return Inventory(self.name, layout, cards, self.carrier.pips, grit_at(self.row.level))


class Party:
    def __init__(self, campaign: Campaign) -> None:
        characters = campaign.characters.select_related("owner", "mouse", "carrier").order_by("pk")
        by_id = {character.pk: Member(character) for character in characters}
        self.stash = Holder(models.Carrier.objects.get(stash_of=campaign))
        # Deleted members too: their sheets offer to bring them back.
        self.members = {member.character.slug: member for member in by_id.values()}
        self.holders: dict[int, Holder] = {h.id: h for h in (*by_id.values(), self.stash)}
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
        """The players' own characters, without their followers."""
        leaders = (m for m in self.members.values() if not (m.leader or m.character.gone))
        return [member for member in leaders if member.character.status in statuses]

    def with_followers(self, *statuses: Status) -> list[Member]:
        return [each for mouse in self.mice(*statuses) for each in (mouse, *mouse.followers)]
