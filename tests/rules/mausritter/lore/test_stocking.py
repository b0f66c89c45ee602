from random import Random

import pytest

from rules.dice import RandomDice, TypedDice
from rules.mausritter.lore.encounters import site_encounters, wild_encounters
from rules.mausritter.lore.generators import Result, reworded
from rules.mausritter.lore.rooms import Contents, RoomType, stock_room
from rules.mausritter.lore.rumours import roll_rumours
from tests.support.dice import scripted

THEME = {"inhabitants": Result("Rats", 3), "rivals": Result("Bugs", 9), "secret": Result("Tomb", 4)}


@pytest.mark.parametrize(
    ("face", "room_type", "creatures", "treasures"),
    [
        (2, "empty", 3, 1),
        (3, "obstacle", 2, 1),
        (4, "trap", 1, 2),
        (5, "puzzle", 1, 5),
        (6, "lair", 5, 4),
    ],
)
def test_each_type_of_room_has_its_chances(face, room_type, creatures, treasures):
    for die in range(1, 7):
        room = stock_room(TypedDice([face, die, die, 1, 1, 1]), THEME)
        found = (room.type, bool(room.creature), room.treasure)
        assert found == (room_type, die <= creatures, die <= treasures)


def test_a_room_is_peopled_from_the_theme_and_repeats_no_other():
    with scripted(6, 1, 6, 1, 4, 3, 3) as dice:
        room = stock_room(dice, THEME, taken=["A camp, made for a night or two"])
    nursery = "A nursery, fiercely watched over"
    assert room == Contents(RoomType.LAIR, nursery, "d6 rat bruisers, fast asleep", False)


def test_a_site_meets_its_inhabitants_then_their_rivals_then_its_secret():
    with scripted(1, 1, 2, 3, 4, 5, 6) as dice:
        assert site_encounters(dice, THEME) == [
            "A rat lookout, hunting for something lost",
            "d4 rat cutpurses, lying in wait",
            "d6 rat bruisers, fast asleep",
            "d6 ants, dragging a heavy prize",
            "d4 earwigs, nursing a fresh wound",
            "The crowned ghost of a queen, in full flight from something worse",
        ]


def test_inhabitants_that_the_gm_wrote_are_met_in_those_words():
    with scripted(3, 2, 1, 4, 5, 6) as dice:
        entries = site_encounters(dice, reworded(THEME, "inhabitants", "Moles."))
    assert entries[0] == "Moles, fast asleep"


@pytest.mark.parametrize("roll", [wild_encounters, roll_rumours])
def test_a_starter_table_has_six_different_entries(roll):
    for seed in range(20):
        assert len({entry[:16] for entry in roll(RandomDice(Random(seed)))}) == 6
