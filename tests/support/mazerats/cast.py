"""Adventurers for tests."""

from rules.mazerats.adventurer import Adventurer
from rules.mazerats.gear import Supplies


def adventurer(name="Odo", **fields):
    """Strength 3, Dexterity 2 and Will 1 at level 1, and so 4 health."""
    return Adventurer(name, **{"strength": 3, "dexterity": 2, "will": 1} | fields)


def provisioned(name="Odo", **fields):
    return adventurer(name, supplies=Supplies(rations=3, water=3, waterskins=1), **fields)


def kinds(events):
    return [event.kind for event in events]
