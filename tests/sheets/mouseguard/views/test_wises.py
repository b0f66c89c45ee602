from rules.mouseguard.ratings import Rating
from rules.mouseguard.wises import Wise, WiseMark
from sheets.mouseguard.traits import tag_of
from tests.support.reading import refusal, saved
from tests.support.stored import nothing_changes

OWLS = tag_of(Wise("Owl-wise"))


def claim(table, **reward):
    return table.ash.submit("mouseguard:reward-wise", table.burr, OWLS, **reward)


def test_four_marks_buy_a_fail_in_a_skill(table):
    table.ash.submit("mouseguard:wise", table.burr, OWLS, marks=list(WiseMark))
    saved(claim(table, reward="fail", skill="scout"))
    burr = table.sheet(table.burr)
    assert (burr.wises, burr.record("scout")) == ((Wise("Owl-wise"),), Rating(3, fails=1))


def test_four_marks_buy_another_wise(table):
    table.ash.submit("mouseguard:wise", table.burr, OWLS, marks=list(WiseMark))
    saved(claim(table, reward="wise", wise="Hawk-wise"))
    assert table.sheet(table.burr).wises == (Wise("Hawk-wise"),)


def test_fewer_marks_buy_nothing(table):
    with nothing_changes():
        assert "Owl-wise does not have all four marks yet." in refusal(claim(table))
