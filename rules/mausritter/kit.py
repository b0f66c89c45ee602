"""Laying out a starting kit."""

from collections.abc import Sequence
from dataclasses import replace

from rules.mausritter.belongings import gain
from rules.mausritter.cards import Face, Kind
from rules.mausritter.inventory import Inventory
from rules.mausritter.packing import taken
from rules.mausritter.slots import Place


def pack_kit(inventory: Inventory, kit: Sequence[Face]) -> Inventory:
    """Wield the first card, wear the armour, ready what else can be, and pack the rest."""
    weapon, *others = kit
    stowed = []
    for face in [weapon, *sorted(others, key=lambda face: not face.armour)]:
        blocked = taken(inventory.board)
        if weapon.kind is Kind.MEDIUM_WEAPON and not face.armour:
            # It hits harder with the off paw empty.
            blocked |= {Place.OFF_PAW}
        spots = [
            spot
            for spot in inventory.layout.spots(face.shape)
            if face.works_on(spot.slots) and blocked.isdisjoint(spot.slots)
        ]
        if spots:
            spot = max(spots, key=lambda spot: spot.at is Place.MAIN_PAW)
            card = replace(inventory.new_card(face), at=spot.at, turned=spot.turned)
            inventory = inventory.with_card(card)
        else:
            stowed.append(face)
    for face in sorted(stowed, key=lambda face: -face.shape.size):
        inventory, _ = gain(inventory, face)
    return inventory
