"""Stored carriers with their cards, as the rules' values: the stash, a member, a bank."""

from functools import cached_property

from django.utils.translation import gettext as _

from rules.mausritter.constructions import Construction
from rules.mausritter.followers import armour_lent_to_warband
from rules.mausritter.hiring import WARBAND_SCALE
from rules.mausritter.inventory import Inventory
from rules.mausritter.levels import grit_at
from rules.mausritter.mouse import Calling, Mouse
from rules.mausritter.slots import BANK, HIRELING, MOUSE, STASH, Layout
from sheets.mausritter import models, rows
from sheets.models import Character


class Holder:
    """On its own, it is the party stash."""

    layout: Layout = STASH

    def __init__(self, carrier: models.Carrier, keeper: "Member | None" = None) -> None:
        self.carrier = carrier
        self.id: int = carrier.pk
        # Whose it is. The stash is everyone's.
        self.keeper = keeper
        self.card_rows: dict[int, models.Card] = {}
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
            self._inventory = self._read()
        return self._inventory

    def rows_changed(self) -> None:
        self._inventory = None

    def _read(self) -> Inventory:
        cards = rows.read_cards(self.card_rows.values())
        return Inventory(self.name, self.layout, cards, self.carrier.pips)


class Bank(Holder):
    layout = BANK
    keeper: "Member"

    @property
    def name(self) -> str:
        return _("the bank")


class Member(Holder):
    """A mouse or a follower."""

    def __init__(self, character: Character) -> None:
        super().__init__(character.carrier, self)
        self.character = character
        self.row = character.mouse
        self.layout = HIRELING if character.leader_id else MOUSE
        self.bank = None if character.leader_id else Bank(character.bank, self)
        self.leader: Member | None = None
        self.followers: list[Member] = []

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def dead(self) -> bool:
        return not self.row.str_current

    @property
    def payer(self) -> "Member":
        """A leader pays for its followers."""
        return self.leader or self

    @property
    def mouse(self) -> Mouse:
        is_led_warband = self.leader and self.row.calling == Calling.WARBAND
        lent = armour_lent_to_warband(self.payer.inventory) if is_led_warband else 0
        return rows.read_mouse(self.row, self.inventory, lent)

    @cached_property
    def constructions(self) -> dict[models.Construction, Construction]:
        built = self.character.constructions.order_by("pk")
        return {row: rows.read_construction(row) for row in built}

    def _read(self) -> Inventory:
        return Inventory(
            self.name,
            self.layout,
            rows.read_cards(self.card_rows.values()),
            self.carrier.pips,
            grit_at(self.row.level),
            alive=not self.dead and self.row.calling != Calling.PHANTOM,
            scale=WARBAND_SCALE if self.row.calling == Calling.WARBAND else 1,
        )
