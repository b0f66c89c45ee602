import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.mausritter.lore.lines import Listing, read_lines, write_lines
from rules.outcomes import Refusal
from tests.rules.seeded import seeded


@pytest.mark.parametrize(
    "text",
    [
        "Rats\r\n\r\n  Bats \r\n",
        "- Rats\n* Bats",
        "•Rats\n– Bats",
        "1. Rats\n2) Bats",
        "1 Rats\n2\tBats",
        "1 - Rats\n2: Bats",
        "7. Rats\n7. Bats\n8.",
        "- 1. Rats\n- 2.Bats",
        "d2 Vermin\n1 Rats\n2 Bats",
        "| d2 | Vermin |\n| --- | --- |\n| 1 | Rats |\n| 2 | Bats |",
        "| --- | --- |\n| 1 | Rats |\n| 2 | Bats |",
    ],
)
def test_the_trimmings_of_a_pasted_list_are_dropped(text):
    assert read_lines(text) == Listing(["Rats", "Bats"])


def test_a_range_takes_a_face_for_each_number():
    entries = read_lines("1-3 Rats\n4–5. Bats\n6 Owl").entries
    assert entries == ["Rats", "Rats", "Rats", "Bats", "Bats", "Owl"]


def test_a_percentile_table_ends_on_00():
    assert read_lines("01-95 Rain\n96-00 Frogs").entries.count("Frogs") == 5


def test_a_list_that_is_numbered_throughout_need_not_start_at_one():
    assert read_lines("11 Ant\n12 Bee\n21 Cat\n22 Dog").entries == ["Ant", "Bee", "Cat", "Dog"]


@pytest.mark.parametrize(
    "lines",
    [
        ["3 rats", "2d6 ants", "1.5 inches of water", "-1 to saves", "50p", "12"],
        ["An owl", "2 rats", "3 bats", "A cat"],
        ["2-8 rats", "An owl"],
        ["d6 ants", "2 rats", "3 bats"],
    ],
)
def test_a_number_that_is_part_of_an_entry_stays(lines):
    assert read_lines("\n".join(lines)) == Listing(lines)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2d6\n2-6. Rats\n8-12. Bats", "one entry for each total from 2 to 12"),
        ("2d6\n2-12. Rats\nBats", "one entry for each total from 2 to 12"),
        ("2-6. Rats\n7.\n8-12. Bats", "one entry for each total from 2 to 12"),
        ("Rats", "at least two entries"),
        ("5-3. Rats\nBats", "5-3 runs backwards"),
        ("1-100 Rats\nBats", "at most 100 faces"),
        ("Rats\n" + "a" * 401, "over 400 characters"),
    ],
)
def test_a_list_that_cannot_be_a_table_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_lines(text)


def test_repeats_are_written_as_a_range():
    assert write_lines(Listing(["Rats", "Rats", "2-4 bats"])) == "1–2. Rats\n3. 2-4 bats"


@seeded(200)
@given(st.lists(st.text("12-–.|:) a•", min_size=1).map(str.split).filter(bool), min_size=2))
def test_editing_a_table_without_touching_it_changes_nothing(words):
    entries = [" ".join(each) for each in words]
    for listing in (Listing(entries), Listing(entries, dice=2)):
        if listing.fits_its_dice:
            assert read_lines(write_lines(listing)) == listing


@pytest.mark.parametrize(
    "text",
    [
        "2d6 Weather\n2 Hail\n3-11 Sun\n12 Frogs",
        "2 Hail\n3–11 Sun\n12 Frogs",
        "| 2D6 | Weather |\n|---|---|\n| 2 | Hail |\n| 3-11 | Sun |\n| 12 | Frogs |",
        "2d6\nHail\n" + "Sun\n" * 9 + "Frogs",
    ],
)
def test_a_bell_curve_keeps_its_dice(text):
    listing = read_lines(text)
    assert listing.formula == "2d6"
    assert [listing.at(total) for total in (2, 3, 11, 12)] == ["Hail", "Sun", "Sun", "Frogs"]


@pytest.mark.parametrize(
    ("text", "formula"),
    [("3-10 Low\n11-18 High", "3d6"), ("4d4\n4-9 A\n10-16 B", "4d4"), ("2. A\n12. B", "d2")],
)
def test_the_dice_come_from_the_heading_or_from_totals_with_no_gap(text, formula):
    assert read_lines(text).formula == formula
