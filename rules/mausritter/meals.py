"""Eating."""

from dataclasses import replace

from rules.mausritter.belongings import cure
from rules.mausritter.cards import Card, Cure
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Mouse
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


def dine(mouse: Mouse, card_id: int | None = None) -> Outcome[Mouse]:
    """Eat, and have it count as the day's meal."""
    inventory, events = eat(mouse.inventory, card_id)
    return mouse.carrying(inventory).with_needs(fed=True), events


def share(inventory: Inventory, eater: str) -> Outcome[Inventory]:
    """Mark a dot for a meal that someone else has."""
    pack = next_ration(inventory)
    if pack is None:
        raise Refusal(f"{inventory.holder} has no food.")
    after = inventory.with_card(pack.with_marks(pack.marked + 1))
    return after, [event("meal_shared", who=after.holder, eater=eater, left=after.meals)]
