import pytest

from rules.dice import TypedDice
from rules.tables import Table

MOODS = Table("Mood", 2, 6, {(2, 2): "foul", (3, 11): "fair", (12, 12): "merry"})


def test_a_roll_reads_the_row_of_its_total():
    assert [MOODS.roll(TypedDice(faces)) for faces in ([1, 1], [1, 2], [6, 6])] == [
        "foul",
        "fair",
        "merry",
    ]


def test_a_list_gets_a_die_with_a_face_for_each_entry():
    table = Table.of("Lunch", "seed", "crumb", "berry")
    assert (table.sides, table.roll(TypedDice([3]))) == (3, "berry")


def test_a_modified_total_stops_at_either_end():
    assert (MOODS.at(1), MOODS.at(13)) == ("foul", "merry")


@pytest.mark.parametrize("spans", [[(1, 2), (4, 6)], [(1, 3), (3, 6)], [(1, 7)], [(2, 6)]])
def test_a_table_with_a_gap_or_an_overlap_cannot_be_made(spans):
    with pytest.raises(ValueError, match="does not cover 1d6 once"):
        Table("Broken", 1, 6, dict.fromkeys(spans, "entry"))
