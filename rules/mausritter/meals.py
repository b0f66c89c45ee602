"""Eating."""

from dataclasses import replace

from rules.mausritter.belongings import cure
from rules.mausritter.cards import Card, Cure
from rules.mausritter.inventory import Inventory
from rules.outcomes import Outcome, Refusal, event


def next_ration(inventory: Inventory) -> Card | None:
    """The most used pack is finished first."""
    packs = [card for card in inventory.cards if card.is_meal]
    return min(packs, key=lambda card: card.dots_left, default=None)


def eat(inventory: Inventory, card_id: int | None = None) -> Outcome[Inventory]:
    """Mark one dot on the pack named, or on the next one, and clear what a meal clears."""
    if inventory.is_store:
        raise Refusal(f"Take the food from {inventory.holder} to eat it.")
    pack = next_ration(inventory) if card_id is None else inventory.card(card_id)
    if pack is None:
        raise Refusal(f"{inventory.holder} has no food.")
    if not pack.is_meal:
        raise Refusal(f"There is no meal in {pack.name}.")
    fed = inventory.with_card(replace(pack, marked=pack.marked + 1))
    after, cleared = cure(fed, frozenset({Cure.MEAL}))
    return after, [event("ate", who=after.holder, card=pack.name, left=after.meals), *cleared]
