from itertools import product
from random import Random

import pytest

from rules.dice import RandomDice, TypedDice
from rules.mausritter.backgrounds import BACKGROUNDS
from rules.mausritter.cards import Kind
from rules.mausritter.catalogue import WEAPONS
from rules.mausritter.creation import Choices, make_mouse, pack_kit, roll_mouse
from rules.mausritter.slots import Place
from tests.support.mausritter.builders import FACES, inventory, layout_of
from tests.support.mausritter.legality import assert_legal

# One background for each sort of gift that wants a place: armour, a spell, a weapon.
AWKWARD = [(1, 1), (1, 2), (1, 4), (1, 6), (2, 5), (4, 5)]


@pytest.mark.parametrize(
    ("kit", "places"),
    [
        (["sword", "light-armour"], {"main-paw": "sword", "off-paw": "light-armour"}),
        (["spear", "light-armour"], {"main-paw": "spear", "pack-1": "light-armour"}),
        (["spear", "lead-coat"], {"main-paw": "spear", "body-1": "lead-coat"}),
        (["needle", "dagger"], {"main-paw": "needle", "off-paw": "dagger"}),
        (["sword", "dagger"], {"main-paw": "sword", "pack-1": "dagger"}),
        (["dagger", "spell-heal"], {"main-paw": "dagger", "off-paw": "spell-heal"}),
        (
            ["bow", "arrows", "lead-coat"],
            {"main-paw": "bow", "body-1": "lead-coat", "pack-1": "arrows"},
        ),
    ],
)
def test_a_kit_is_laid_out_ready_for_use(kit, places):
    assert layout_of(pack_kit(inventory(), [FACES[key] for key in kit])) == places


def assert_sensible(faces, weapon, *, gifts):
    rolls = roll_mouse(TypedDice(faces, then=RandomDice(Random(1))))
    recruit, _ = make_mouse(rolls, Choices("Pip", weapon.key))
    held = recruit.mouse.inventory
    assert_legal(held)
    ranged = weapon.kind in (Kind.LIGHT_RANGED, Kind.HEAVY_RANGED)
    assert len(held.cards) + len(recruit.followers) == 3 + ranged + gifts
    assert held.encumbered == (held.slots_needed > 10)
    (wielded,) = held.at(Place.MAIN_PAW)
    assert (wielded.face, held.works(wielded)) == (weapon, True)
    carried = {card.face.kind for card in held.cards}
    paw_free = weapon.shape.size == 1
    assert held.armour == (
        Kind.HEAVY_ARMOUR in carried or (Kind.LIGHT_ARMOUR in carried and paw_free)
    )


@pytest.mark.parametrize("background", BACKGROUNDS.keys(), ids=str)
def test_every_background_and_weapon_start_armed_and_armoured(background):
    for weapon in WEAPONS:
        assert_sensible([*[6] * 9, *background], weapon, gifts=2)


@pytest.mark.parametrize("weapon", ["twig", "dagger", "sword", "spear", "sling", "bow"])
def test_so_does_a_mouse_with_two_backgrounds_gifts(weapon):
    for first, second in product(AWKWARD, repeat=2):
        assert_sensible([*[1] * 9, *first, *second], FACES[weapon], gifts=4)
