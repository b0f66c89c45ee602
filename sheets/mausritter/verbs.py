"""Which buttons a card is offered. The rules still have the last word on each."""

from rules.mausritter import supplies, wear
from rules.mausritter.belongings import is_bound
from rules.mausritter.cards import Card, Kind
from rules.mausritter.inventory import Inventory


def on_the_bar(inventory: Inventory, card: Card) -> list[str]:
    face, carried = card.face, not inventory.is_store
    if face.is_purse:
        return ["pips"]
    if face.is_condition:
        return ["clear", "edit"]
    bound = is_bound(inventory, card)
    is_light = face.kind is Kind.LIGHT_SOURCE and carried and not card.spent
    return _those(
        attack=bool(face.damage) and carried,
        cast=face.kind is Kind.SPELL and carried,
        eat=card.is_meal and carried,
        light=is_light and not card.lit,
        douse=card.lit,
        turn=face.can_turn and card.id in inventory.board,
        give=carried and not bound,
        take=not carried,
        discard=not bound,
        more=True,
    )


def in_the_menu(inventory: Inventory, card: Card, *, for_gm: bool, has_bank: bool) -> list[str]:
    carried, bound = not inventory.is_store, is_bound(inventory, card)
    banked = inventory.is_store and not inventory.is_stash
    return _those(
        repair=carried and wear.can_repair(card),
        refill=carried and supplies.can_refill(card),
        recharge=carried and card.face.kind is Kind.SPELL and card.marked > 0,
        lift=for_gm and bool(card.face.curse),
        sell=not (bound or banked),
        bank=has_bank and not bound,
        edit=not banked,
        library=for_gm,
    )


def _those(**offered: bool) -> list[str]:
    return [verb for verb, applies in offered.items() if applies]
