"""Lifting a curse, and the one curse that is set off by what happens to others."""

from dataclasses import dataclass, replace

from rules.mausritter.belongings import CurseStruck, gain
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.inventory import Inventory
from rules.mausritter.swords import PowerKey, cursed_sword
from rules.outcomes import Event, Outcome, Refusal


@dataclass(frozen=True)
class CurseLifted(Event):
    kind = "curse_lifted"

    who: str
    card: str
    power: PowerKey


def lift_curse(inventory: Inventory, card_id: int) -> Outcome[Inventory]:
    card = inventory.card(card_id)
    if not card.face.curse:
        raise Refusal(f"{card.name} is not cursed.")
    freed = replace(card, face=replace(card.face, curse=""))
    lifted = CurseLifted(who=inventory.holder, card=card.name, power=card.face.power)
    return inventory.with_card(freed), [lifted]


def see_ally_hurt(inventory: Inventory) -> Outcome[Inventory]:
    """Whoever bears the curse of dread becomes Frightened."""
    sword = cursed_sword(inventory, "dread")
    if sword is None:
        return inventory, []
    frightened = CATALOGUE["frightened"]
    after, (_, *side_effects) = gain(inventory, frightened)
    struck = CurseStruck(who=after.holder, sword=sword.name, card=frightened.name)
    return after, [struck, *side_effects]
