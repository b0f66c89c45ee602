import pytest

from tests.support.reading import errors, saved, words
from tests.support.stored import last_entry, nothing_changes


def test_damage_wounds_and_then_cripples(odo):
    assert "Left arm wounded" in saved(odo.does("damage", amount=3, dice="3"))
    assert "Chest crippled. That is often fatal" in saved(odo.does("damage", amount=1, dice="2"))
    saved(odo.does("part", "chest", injury="sound"))
    assert (odo.sheet.health_left, odo.sheet.injuries) == (0, {"left-arm": "wounded"})


def test_a_wound_is_undone_with_its_damage(odo, gm):
    before = odo.sheet
    saved(odo.does("damage", amount=3, dice="3"))
    saved(gm.post("undo", odo.table.slug, last_entry().pk))
    assert odo.sheet == before


@pytest.mark.parametrize("amount", [0, -1, 100, "some"])
def test_damage_is_a_number_within_limits(odo, amount):
    with nothing_changes():
        assert errors(odo.does("damage", amount=amount)).keys() == {"amount"}


def test_the_gm_sees_a_wound_and_an_affliction_in_the_party(odo, gm):
    saved(odo.does("part", "left-leg", injury="wounded"))
    saved(odo.does("afflict", name="Fever"))
    assert "Left leg wounded Fever" in words(gm.catch_up(odo.table.slug, "party", since=10**6))


def test_an_affliction_is_renamed_and_cured(odo):
    saved(odo.does("afflict", name="A cough"))
    saved(odo.does("affliction", 1, name="Asthma"))
    assert "Odo is cured: Asthma" in saved(odo.does("strike-off", "afflictions", 1))
    assert odo.sheet.afflictions == ()


def test_there_is_no_seventh_part(odo):
    assert odo.person.get("mazerats:part", odo.slug, "tail").status_code == 404
