import pytest

from rules.savage.catalogue.edges import EDGES
from rules.savage.catalogue.hindrances import HINDRANCES
from rules.savage.requirements import gain, lacking
from rules.savage.traits import TRAITS, Rank, Skill
from tests.support.savage.factories import SheetFactory


@pytest.mark.parametrize(
    ("key", "has", "lacks"),
    [
        ("beast-master", {"spirit": 8}, ["Husbandry d4"]),
        ("beast-master", {"spirit": 8, "husbandry": 4}, []),
        ("block", {"fighting": 6}, ["Seasoned rank", "Fighting d8"]),
        ("natural-leader", {"spirit": 8}, ["Command"]),
        ("very-attractive", {}, ["Attractive"]),
        ("trademark-weapon", {"fighting": 8}, ["Fighting or Shooting d10"]),
        ("trademark-weapon", {"shooting": 10}, []),
        ("scholar", {"knowledge_lore": 12}, ["2 Knowledge skills at d8"]),
    ],
)
def test_what_is_lacking_is_named(key, has, lacks):
    assert lacking(SheetFactory(**has), EDGES[key], Rank.NOVICE) == lacks


def test_every_edge_is_within_a_veterans_reach():
    paragon = SheetFactory(edges=tuple(EDGES), **dict.fromkeys(TRAITS, 12))
    assert not [key for key, edge in EDGES.items() if lacking(paragon, edge, Rank.VETERAN)]


def test_danger_sense_is_only_an_edge_and_no_key_is_both():
    assert "danger-sense" in EDGES
    assert not EDGES.keys() & HINDRANCES.keys()


def test_a_scholar_studies_its_two_best_fields():
    scholar = gain(
        SheetFactory(knowledge_craft=6, knowledge_lore=8, knowledge_science=10), "scholar"
    )
    assert scholar.studies == (Skill.SCIENCE, Skill.LORE)


def test_the_first_weapon_becomes_the_trademark():
    assert gain(SheetFactory(), "trademark-weapon").weapons[0].trademark
