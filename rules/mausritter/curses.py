"""Lifting a curse, and the one curse that is set off by what happens to others."""

from dataclasses import replace

from rules.mausritter.belongings import gain
from rules.mausritter.catalogue import CATALOGUE
from rules.mausritter.inventory import Inventory
from rules.mausritter.swords import cursed_sword
from rules.outcomes import Outcome, Refusal, event


def lift_curse(inventory: Inventory, card_id: int) -> Outcome[Inventory]:
    card = inventory.card(card_id)
    if not card.face.curse:
        raise Refusal(f"{card.name} is not cursed.")
    freed = replace(card, face=replace(card.face, curse=""))
    lifted = event("curse_lifted", who=inventory.holder, card=card.name, power=card.face.power)
    return inventory.with_card(freed), [lifted]


def see_ally_hurt(inventory: Inventory) -> Outcome[Inventory]:
    sword = cursed_sword(inventory, "dread")
    if sword is None:
        return inventory, []
    frightened = CATALOGUE["frightened"]
    after, (_, *side_effects) = gain(inventory, frightened)
    struck = event("curse_struck", who=after.holder, sword=sword.name, card=frightened.name)
    return after, [struck, *side_effects]
