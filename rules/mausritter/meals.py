"""Eating."""

from dataclasses import dataclass

from rules.mausritter.belongings import cure
from rules.mausritter.cards import Card, Cure
from rules.mausritter.inventory import Inventory
from rules.mausritter.mouse import Mouse
from rules.outcomes import Event, Outcome, Refusal


def next_ration(inventory: Inventory) -> Card | None:
    """The pack of food to eat from, which is the most used."""
    packs = [card for card in inventory.cards if card.is_meal]
    return min(packs, key=lambda card: card.dots_left, default=None)


@dataclass(frozen=True)
class Ate(Event):
    kind = "ate"

    who: str
    card: str
    left: int


def dine(mouse: Mouse, card_id: int | None = None) -> Outcome[Mouse]:
    """Eat from the pack named, or from the next one."""
    mouse.check_alive()
    pack = _pack(mouse.inventory, card_id)
    emptier = mouse.inventory.with_card(pack.with_marks(pack.marked + 1))
    after, cleared = have_meal(mouse.carrying(emptier))
    return after, [Ate(who=mouse.name, card=pack.name, left=emptier.meals), *cleared]


@dataclass(frozen=True)
class MealShared(Event):
    kind = "meal_shared"

    who: str
    eater: str
    left: int


def share(inventory: Inventory, eater: str) -> Outcome[Inventory]:
    """Mark a dot for a meal that someone else has."""
    pack = _pack(inventory)
    after = inventory.with_card(pack.with_marks(pack.marked + 1))
    return after, [MealShared(who=after.holder, eater=eater, left=after.meals)]


def have_meal(mouse: Mouse) -> Outcome[Mouse]:
    """Apply a meal, wherever it came from.

    Missed meals are forgotten too. Had the GM already turned them into Hungry, this would clear it.
    """
    inventory, cleared = cure(mouse.inventory, frozenset({Cure.MEAL}))
    return mouse.carrying(inventory).with_needs(fed=True, just_ate=True, missed_meals=0), cleared


def _pack(inventory: Inventory, card_id: int | None = None) -> Card:
    pack = next_ration(inventory) if card_id is None else inventory.card(card_id)
    if pack is None:
        raise Refusal(f"{inventory.holder} has no food.")
    if not pack.is_meal:
        raise Refusal(f"There is no meal in {pack.name}.")
    return pack
