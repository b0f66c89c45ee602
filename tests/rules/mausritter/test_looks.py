from rules.mausritter import looks
from rules.mausritter.names import FAMILY_NAMES, GIVEN_NAMES
from tests.support.dice import scripted


def test_the_tables_have_a_row_for_each_face():
    tables = (looks.BIRTHSIGNS, looks.COLOURS, looks.PATTERNS, looks.DETAILS)
    assert [len(table) for table in tables] == [6, 6, 6, 36]
    assert list(looks.DISPOSITIONS) == list(looks.BIRTHSIGNS)


def test_looks_are_read_off_the_tables_in_order():
    with scripted(1, 6, 3, 36) as dice:
        assert looks.roll_looks(dice) == looks.Looks("star", "blue", "patchy", "curly-tail")


def test_a_name_has_a_given_and_a_family_part():
    with scripted(1, 60) as dice:
        assert looks.roll_name(dice) == "Acorn Woolsack"


def test_no_name_is_listed_twice():
    names = [*GIVEN_NAMES, *FAMILY_NAMES]
    assert len(names) == len(set(names))
