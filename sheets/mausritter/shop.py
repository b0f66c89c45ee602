"""What the shop offers one buyer, and what would come of buying it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from django.http import Http404
from django.utils.translation import gettext as _

from rules.mausritter import prices, trade
from rules.mausritter.cards import Face
from rules.mausritter.inventory import Inventory
from rules.mausritter.prices import Service
from rules.outcomes import Outcome
from sheets.mausritter.holders import Member
from sheets.mausritter.party import Party

Ware = Face | Service
W = TypeVar("W", bound=Ware)


def shelved(
    own: Mapping[str, W], sections: Mapping[str, Sequence[W]]
) -> dict[str, Mapping[str, W]]:
    """Each section's wares by the key that chooses them, with the campaign's own first."""
    usual = {name: {ware.key: ware for ware in section} for name, section in sections.items()}
    return {**({_("This campaign’s own"): own} if own else {}), **usual}


def wares(party: Party) -> dict[str, Mapping[str, Ware]]:
    own = party.own_cards.items()
    priced = {key: face for key, face in own if face.value is not None and not face.is_condition}
    return shelved(priced, {**prices.GOODS, **prices.SERVICES})


def ware(party: Party, key: str) -> Ware:
    for section in wares(party).values():
        if key in section:
            return section[key]
    raise Http404


@dataclass(frozen=True)
class Order:
    ware: Ware
    taker: Member
    number: int = 1
    silvered: bool = False

    @property
    def is_service(self) -> bool:
        return isinstance(self.ware, Service)

    @property
    def is_meal(self) -> bool:
        return isinstance(self.ware, Service) and self.ware.feeds

    @property
    def list_price(self) -> int:
        return self.ware.price if isinstance(self.ware, Service) else self.ware.value or 0

    @cached_property
    def price(self) -> int:
        if isinstance(self.ware, Service):
            return trade.service_price(self.ware, self.taker.inventory) * self.number
        return (self._as_sold(self.ware).value or 0) * self.number

    @property
    def short_by(self) -> int:
        return max(self.price - self.taker.payer.inventory.pips, 0)

    @property
    def fits(self) -> bool:
        """Judged after paying, which may free the slot of a purse."""
        if self.is_service or self.short_by:
            return True
        payer, taker = self.taker.payer.inventory.abridged, self.taker.inventory.abridged
        (_poorer, fuller), _events = self._placed(payer, taker)
        return not fuller.encumbered

    def placed(self) -> Outcome[tuple[Inventory, Inventory]]:
        return self._placed(self.taker.payer.inventory, self.taker.inventory)

    def _placed(self, payer: Inventory, taker: Inventory) -> Outcome[tuple[Inventory, Inventory]]:
        other = taker if self.taker.leader else None
        if isinstance(self.ware, Service):
            return trade.pay_for(payer, self.ware, self.number, other)
        return trade.buy(payer, self._as_sold(self.ware), self.number, other)

    def _as_sold(self, face: Face) -> Face:
        silvered = self.silvered and trade.can_silver(face)
        return trade.as_sold(face, self.taker.inventory, silvered=silvered)
