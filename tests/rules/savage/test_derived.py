from dataclasses import replace

import pytest

from rules.savage import derived
from rules.savage.catalogue.weapons import WEAPONS
from rules.savage.harm import Spot
from rules.savage.traits import Derived
from tests.support.savage.factories import SheetFactory


def test_a_spear_and_a_leather_jacket():
    guard = SheetFactory(fighting=8, vigor=6, weapon="spear", armour=("leather-jacket",))
    assert derived.value(guard, Derived.PARRY) == 7
    assert derived.value(guard, Derived.TOUGHNESS) == 4
    assert derived.armoured_toughness(guard) == 5


def test_only_the_best_armour_counts():
    assert derived.armour(SheetFactory(armour=("heavy-cloak", "chain-coat", "leather-jacket"))) == 2


@pytest.mark.parametrize(
    ("has", "numbers"),
    [
        ({}, [6, 2, 4, 0]),
        ({"edges": ("block", "improved-block", "brawny", "fleet-footed")}, [8, 4, 5, 0]),
        ({"edges": ("guard-mouse", "attractive", "very-attractive")}, [6, 2, 4, 6]),
        ({"hindrances": ("obese", "ugly", "lame")}, [3, 2, 5, -2]),
        ({"armour": ("full-plate",), "fighting": 6}, [5, 4, 4, 0]),
        ({"berserk": True, "fighting": 8}, [6, 4, 6, 0]),
        ({"weapons": (replace(WEAPONS["staff"], held=False),)}, [6, 2, 4, 0]),
        ({"weapons": (WEAPONS["staff"], WEAPONS["rapier"])}, [6, 3, 4, 0]),
        ({"adjustments": {Derived.PACE: -3}}, [3, 2, 4, 0]),
    ],
)
def test_pace_parry_toughness_and_charisma(has, numbers):
    assert [derived.value(SheetFactory(**has), each) for each in Derived] == numbers


@pytest.mark.parametrize(
    ("worn", "body", "head", "shown_apart"),
    [
        (("pot-helm",), 4, 7, 3),
        (("heavy-cloak", "enclosed-helm"), 5, 7, 3),
        (("plate-corselet", "pot-helm"), 7, 7, 0),
        (("leather-jacket",), 5, 4, 0),
        (("full-plate",), 7, 7, 0),
    ],
)
def test_a_helm_counts_only_for_the_head(worn, body, head, shown_apart):
    helmed = SheetFactory(armour=worn)

    assert derived.armoured_toughness(helmed) == body
    assert derived.armoured_toughness(helmed, Spot.HEAD) == head
    assert derived.helm(helmed) == shown_apart
