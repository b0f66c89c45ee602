"""The weapon and armour that a sheet names, where the conflict rules know them."""

from rules.mouseguard.conflicts.qualities import HEAVY
from rules.mouseguard.conflicts.weapons import ARMOUR, CARRIED, WEAPONS, Weapon, key_of
from rules.mouseguard.efforts import Part
from rules.mouseguard.guard import Guard


def known(name: str) -> Weapon | None:
    return WEAPONS.get(key_of(name, CARRIED + ARMOUR))


def burdens(guard: Guard) -> tuple[Part, ...]:
    """What is heavy costs a die to recover from being Tired."""
    borne = (known(guard.weapon), known(guard.armour))
    return tuple(Part(each.name, -1) for each in borne if each and HEAVY in each.qualities)
