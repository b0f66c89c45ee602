"""Stored carriers with their cards, as the rules' values: the stash, a member, a bank."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Self

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.prepared import Row, Rows
from campaigns.state import SEATS
from rules.mausritter.bearing import empty_pawed
from rules.mausritter.cards import Card
from rules.mausritter.followers import armour_lent_to_warband
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Calling, Footing, Mouse
from rules.mausritter.slots import BANK, HIRELING, MOUSE, STASH, Layout
from sheets.mausritter import models, rows, stored
from sheets.models import Character, Status


class Holder:
    """On its own, it is the party stash."""

    layout: Layout = STASH

    def __init__(
        self, carrier: models.Carrier, keeper: "Member | None" = None, cards: Rows = ()
    ) -> None:
        self.carrier = carrier
        self.id: int = carrier.pk
        # Whose it is. The stash is everyone's.
        self.keeper = keeper
        # By id. A card gets a model of its own only once it is to be changed.
        self._rows: dict[int, Row | models.Card] = {row.id: row for row in cards}
        self._inventory: Inventory | None = None

    @property
    def name(self) -> str:
        return _("the party stash")

    @property
    def thing(self) -> str:
        return self.keeper.character.thing if self.keeper else f"stash:{self.id}"

    @property
    def inventory(self) -> Inventory:
        if self._inventory is None:
            self._inventory = self._holding(tuple(map(_read_card, self._rows.values())))
        return self._inventory

    def check_can_reach(self, other: "Holder") -> None:
        """Nothing passes to or from a follower that has fled."""
        for each in (self, other) if other is not self else ():
            if isinstance(each, Member):
                each.mouse.check_present()

    def card_row(self, card_id: int) -> models.Card:
        if not isinstance(row := self._rows[card_id], models.Card):
            row = self._rows[card_id] = stored.CARDS.model(row)
        return row

    def now_holds(self, cards: Iterable[int | models.Card]) -> None:
        """Each is a row that was saved, or the id of a card that stayed as it was."""
        held = [self._rows[each] if isinstance(each, int) else each for each in cards]
        self._rows, self._inventory = {row.id: row for row in held}, None

    def _holding(self, cards: tuple[Card, ...]) -> Inventory:
        return Inventory(self.name, self.layout, cards, self.carrier.pips)


class Bank(Holder):
    layout = BANK
    keeper: "Member"

    @property
    def name(self) -> str:
        return _("the bank")


class Member(Holder):
    """A mouse or a follower."""

    def __init__(
        self, character: Character, cards: Rows = (), banked: Rows = (), built: Rows = ()
    ) -> None:
        super().__init__(character.carrier, self, cards)
        self.character = character
        self.row = character.mouse
        self.layout = HIRELING if character.leader_id else MOUSE
        self.bank = None if character.leader_id else Bank(character.bank, self, banked)
        self.leader: Member | None = None
        self.followers: list[Member] = []
        sites = map(stored.CONSTRUCTIONS.model, built)
        self.constructions = {row: rows.read_construction(row) for row in sites}

    @classmethod
    def read(cls, campaign: Campaign, found: stored.StoredMember) -> Self:
        character = stored.CHARACTERS.model(found.character)
        character.mark = found.mark
        related = {
            "campaign": campaign,
            "owner": SEATS.model(found.owner),
            "mouse": stored.MICE.model(found.mouse),
            "portrait": found.portrait and stored.PORTRAITS.model(found.portrait),
            "carrier": stored.CARRIERS.model(found.carried.carrier),
            "bank": found.banked and stored.CARRIERS.model(found.banked.carrier),
        }
        # As `select_related` does: unlike an assignment, it also remembers that there is none.
        character._state.fields_cache.update(related)
        banked = found.banked.cards if found.banked else ()
        return cls(character, found.carried.cards, banked, found.constructions)

    @property
    def name(self) -> str:
        return self.character.label

    @property
    def dead(self) -> bool:
        return not self.row.str_current

    @property
    def fled(self) -> bool:
        return self.row.footing == Footing.FLED and not self.dead

    @property
    def is_phantom(self) -> bool:
        return self.row.calling == Calling.PHANTOM

    @property
    def status(self) -> Status:
        """A follower goes wherever its leader does."""
        return Status(self.payer.character.status)

    @property
    def leaderless(self) -> bool:
        """A living follower whose leader has died."""
        return self.payer.dead and not self.dead

    @property
    def household(self) -> list["Member"]:
        """Its leader and that leader's followers, less the dead and any who have fled."""
        everyone = (self.payer, *self.payer.followers)
        return [each for each in everyone if not (each.dead or each.fled)]

    @property
    def payer(self) -> "Member":
        """A leader pays for its followers."""
        return self.leader or self

    @property
    def mouse(self) -> Mouse:
        is_led_warband = self.leader and self.row.calling == Calling.WARBAND
        lent = armour_lent_to_warband(self.payer.inventory) if is_led_warband else 0
        return rows.read_mouse(self.row, self.inventory, lent)

    def _holding(self, cards: tuple[Card, ...]) -> Inventory:
        row = self.row
        empty = empty_pawed(self.name, self.layout, row.calling, level=row.level, dead=self.dead)
        return replace(empty, cards=cards, pips=self.carrier.pips)


def _read_card(row: Row | models.Card) -> Card:
    return rows.read_card(row) if isinstance(row, models.Card) else _read_stored_card(row)


@lru_cache(maxsize=2048)
def _read_stored_card(row: Row) -> Card:
    return rows.read_card(stored.CARDS.model(row))
