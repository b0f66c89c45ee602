"""Boons: the two powers of magic swords that wait for the wielder to choose a card."""

from dataclasses import dataclass, replace

from rules.mausritter.belongings import mark
from rules.mausritter.cards import Card, Kind
from rules.mausritter.fights.fighters import Fighter
from rules.mausritter.inventory import Inventory
from rules.mausritter.settling import settle
from rules.outcomes import Event, Outcome, Refusal

MENDING, CURING = "silver-needle", "rose-stem"


def candidates(inventory: Inventory, power: str) -> list[Card]:
    """The cards that this power could help, the most worn or the most harmful first."""
    if power == MENDING:
        worn = [c for c in inventory.items if c.marked and c.face.kind is not Kind.SPELL]
        return sorted(worn, key=lambda card: -card.marked)
    conditions = [card for card in inventory.cards if card.face.is_condition and power == CURING]
    return sorted(conditions, key=lambda card: -len(card.face.hinders))


def offers(inventory: Inventory, fighter: Fighter) -> dict[Card, str]:
    """Each card that can be chosen now, with the power that would be spent on it."""
    return {card: power for power in fighter.boons for card in candidates(inventory, power)}


@dataclass(frozen=True)
class SwordCured(Event):
    kind = "sword_cured"

    who: str
    card: str


def claim(
    inventory: Inventory, fighter: Fighter, card_id: int
) -> Outcome[tuple[Inventory, Fighter]]:
    card = inventory.card(card_id)
    power = offers(inventory, fighter).get(card)
    if power is None:
        raise Refusal(f"No sword’s power is waiting to work on {card.name}.")
    left = list(fighter.boons)
    left.remove(power)
    if power == MENDING:
        after, events = mark(inventory, card_id, -card.marked, by_gm=True)
    else:
        after, shifted = settle(inventory, inventory.without(card))
        events = [SwordCured(who=inventory.holder, card=card.name), *shifted]
    return (after, replace(fighter, boons=tuple(left))), events


def claim_all(inventory: Inventory, fighter: Fighter) -> Outcome[Inventory]:
    """Spend each boon on the first card offered, so that none is lost when the fight ends."""
    events = []
    while card := next(iter(offers(inventory, fighter)), None):
        (inventory, fighter), claimed = claim(inventory, fighter, card.id)
        events += claimed
    return inventory, events
