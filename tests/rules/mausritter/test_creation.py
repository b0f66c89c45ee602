import pytest

from rules.mausritter.creation import Choices, make_mouse, roll_mouse
from rules.mausritter.scores import Stat
from rules.mausritter.slots import HIRELING
from tests.support.dice import scripted
from tests.support.mausritter.builders import facts, layout_of, scores_of

BEST_OF = {7: (1, 3, 4), 8: (4, 4, 4), 9: (4, 5, 1), 10: (5, 5, 5)}
LOW = (1, 1, 1)
WALL_ROVER = (3, 5)
TIN_MINER = (3, 3)
BEETLEHERD = (2, 2)
HIRELING_DICE = (1, 2, 3, 4, 5, 6, 2)


def rolled(*faces):
    with scripted(*faces) as dice:
        return roll_mouse(dice)


def made(rolls, weapon="dagger", **choices):
    return make_mouse(rolls, Choices("Pip", weapon, **choices))[0]


def keys(recruit):
    return {card.face.key for card in recruit.mouse.inventory.cards}


def beyond_a_wall_rovers_kit(recruit):
    return keys(recruit) - {"dagger", "torches", "rations", "fishhook", "thread"}


def test_a_mouse_is_its_best_two_dice_and_its_background():
    rolls = rolled(1, 5, 6, 2, 2, 3, 4, 4, 4, 2, 3, *HIRELING_DICE)
    recruit = made(rolls)
    who = recruit.mouse
    assert scores_of(who, "STR", "DEX", "WIL", "HP") == [(11, 11), (5, 5), (8, 8), (2, 2)]
    assert (who.level, who.xp, who.inventory.pips, who.inventory.grit) == (1, 0, 3, 0)
    assert rolls.background.name == "Ale brewer"
    assert keys(recruit) == {"dagger", "torches", "rations", "ale"}
    assert [follower.name for _, follower in recruit.followers] == ["Drunken torchbearer"]


@pytest.mark.parametrize("highest", [8, 9])
@pytest.mark.parametrize(("extra", "key"), [(0, "pickaxe"), (1, "lantern")])
def test_a_weak_mouse_chooses_one_item_from_a_second_background(highest, extra, key):
    rolls = rolled(*LOW, *BEST_OF[highest], *LOW, *WALL_ROVER, *TIN_MINER)
    assert rolls.background.name == "Wall rover"
    assert beyond_a_wall_rovers_kit(made(rolls, extra=extra)) == {key}


def test_a_very_weak_mouse_takes_both():
    rolls = rolled(*LOW, *LOW, *BEST_OF[7], *WALL_ROVER, *TIN_MINER)
    assert beyond_a_wall_rovers_kit(made(rolls)) == {"pickaxe", "lantern"}


def test_an_attribute_of_10_earns_no_second_background():
    assert beyond_a_wall_rovers_kit(made(rolled(*BEST_OF[10], *LOW, *LOW, *WALL_ROVER))) == set()


def test_two_attributes_may_be_swapped():
    rolls = rolled(*BEST_OF[10], *BEST_OF[8], *LOW, *WALL_ROVER)
    who = made(rolls, swap=(Stat.STR, Stat.WIL)).mouse
    assert scores_of(who, "STR", "DEX", "WIL") == [(2, 2), (8, 8), (10, 10)]


@pytest.mark.parametrize(("background", "species"), [(BEETLEHERD, "beetle"), ((3, 6), "rat")])
def test_the_beetle_and_the_rat_roll_as_hirelings(background, species):
    recruit = made(rolled(*BEST_OF[10], *LOW, *LOW, *background, *HIRELING_DICE))
    ((companion, follower),) = recruit.followers
    assert companion.species == species
    assert scores_of(follower, "STR", "DEX", "WIL", "HP") == [(3, 3), (7, 7), (11, 11), (2, 2)]
    assert follower.inventory.layout is HIRELING


@pytest.mark.parametrize(("extra", "followers"), [(0, 1), (1, 0)])
def test_a_hireling_from_the_second_background_comes_only_if_chosen(extra, followers):
    rolls = rolled(*BEST_OF[9], *LOW, *LOW, *WALL_ROVER, *BEETLEHERD, *HIRELING_DICE)
    assert len(made(rolls, extra=extra).followers) == followers


@pytest.mark.parametrize(
    ("weapon", "ammunition"),
    [
        ("sling", "stones"),
        ("light-crossbow", "arrows"),
        ("bow", "arrows"),
        ("heavy-crossbow", "arrows"),
    ],
)
def test_a_ranged_weapon_comes_with_its_ammunition(weapon, ammunition):
    recruit = made(rolled(*BEST_OF[10], *LOW, *LOW, *WALL_ROVER), weapon)
    assert layout_of(recruit.mouse.inventory)["body-1"] == ammunition


def test_a_kit_of_eleven_slots_overflows():
    held = made(rolled(*LOW, *LOW, *LOW, 1, 1, 1, 1), "bow").mouse.inventory
    assert held.slots_needed == 11
    assert layout_of(held)["overflow"] == "spell-magic-missile"


def test_the_log_keeps_the_dice():
    rolls = rolled(1, 5, 6, *LOW, *LOW, *WALL_ROVER)
    logged = facts(make_mouse(rolls, Choices("Pip", "dagger"))[1], "mouse_rolled")
    assert logged["attributes"][0] == {"stat": "str", "faces": [1, 5, 6], "score": 11}
    assert (logged["hp"], logged["pips"], logged["second"]) == (3, 5, None)
