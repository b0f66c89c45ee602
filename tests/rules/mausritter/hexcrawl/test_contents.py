from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rules.dice import RandomDice, TypedDice
from rules.mausritter.hexcrawl.contents import Contents, Part, reroll, roll_first_map, roll_hex
from rules.mausritter.hexcrawl.details import SETTLED, roll_detail
from rules.mausritter.hexcrawl.grid import CENTRE, FIRST_MAP
from rules.mausritter.hexcrawl.landmarks import LANDMARKS
from rules.mausritter.hexcrawl.terrain import TERRAINS, Terrain
from rules.outcomes import Refusal

GLADE = Contents(Terrain.FOREST, False, "Sunlit glade", "A hive.")


def test_a_d6_gives_the_terrain():
    rolled = " ".join(TERRAINS.at(face) for face in range(1, 7))
    assert rolled == "countryside countryside forest forest river town"


def test_each_terrain_has_twenty_landmarks_of_its_own():
    assert {table.sides for table in LANDMARKS.values()} == {20}
    assert len({each for table in LANDMARKS.values() for each in table.rows.values()}) == 80


def test_a_one_is_a_settlement_and_any_other_face_leads_to_eight_questions():
    details = {roll_detail(TypedDice(faces)) for faces in product(range(2, 7), range(1, 9))}
    assert len(details) == 40
    assert all(detail.endswith("?") for detail in details)
    assert roll_detail(TypedDice([1])) == SETTLED


def test_a_hex_is_terrain_then_landmark_then_detail():
    bridge = "A bridge sways and creaks. What waits below?"
    assert roll_hex(TypedDice([6, 4, 4, 8])) == Contents(Terrain.TOWN, True, "Roaring road", bridge)


@pytest.mark.parametrize(
    ("part", "face", "change"),
    [
        (Part.TERRAIN, 5, {"terrain": Terrain.RIVER}),
        (Part.LANDMARK, 4, {"landmark": "Sheer crag", "difficult": True}),
        (Part.DETAIL, 1, {"detail": SETTLED}),
    ],
)
def test_one_part_is_rerolled_alone(part, face, change):
    assert reroll(GLADE, [part], TypedDice([face])) == replace(GLADE, **change)


def test_a_landmark_needs_a_terrain():
    with pytest.raises(Refusal, match="depends on the terrain"):
        reroll(Contents(), [Part.LANDMARK], TypedDice([1]))


def test_the_first_map_lies_round_a_settlement_that_is_easy_to_reach():
    land = roll_first_map(TypedDice([5, 11], then=RandomDice(Random(1))))
    assert set(land) == set(FIRST_MAP)
    assert land[CENTRE] == Contents(Terrain.RIVER, False, "White water", SETTLED)
