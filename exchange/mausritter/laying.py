"""Making a legal inventory out of wherever a file says that its cards lie."""

from dataclasses import replace

from exchange.mausritter.cards import Holdings
from rules.mausritter.cards import Card
from rules.mausritter.inventory import Inventory
from rules.mausritter.packing import taken
from rules.mausritter.settling import settle
from rules.mausritter.slots import Place


def lay_out(holdings: Holdings, empty: Inventory) -> Inventory:
    """A card stays where it claims to be if it can. The rules find room for the rest."""
    laid = replace(empty, pips=holdings.pips)
    cards = holdings.unplaced()
    if empty.is_store:
        kept = (card for card in cards if not (card.face.is_condition or card.face.is_purse))
        return settle(empty, replace(laid, cards=tuple(kept)))[0]
    # An item has the better claim to a slot, since a condition works from anywhere.
    for card in sorted(cards, key=lambda card: card.face.is_condition):
        if _may_stay(laid, card):
            laid = laid.with_card(card)
    staying = {card.id: card for card in laid.cards}
    cards = tuple(staying.get(c.id) or replace(c, at=Place.OVERFLOW, turned=False) for c in cards)
    return settle(empty, replace(laid, cards=cards))[0]


def _may_stay(laid: Inventory, card: Card) -> bool:
    if card.at is Place.GRIT:
        return card.face.is_condition and not card.turned and len(laid.at(Place.GRIT)) < laid.grit
    return any(
        (spot.at, spot.turned) == (card.at, card.turned)
        and spot.slots.isdisjoint(taken(laid.board))
        for spot in laid.layout.spots(card.face.shape)
    )
