from tests.support.reading import errors, filled, refusal, saved
from tests.support.stored import nothing_changes


def test_a_correction_writes_only_what_was_edited(odo):
    stale = filled(odo.person.get("mazerats:numbers", odo.slug))
    odo.does("nudge", tally="stress", by=1)
    saved(odo.person.post("mazerats:numbers", odo.slug, **stale | {"level": 2}))
    assert (odo.sheet.health, odo.sheet.stress) == (5, 1)


def test_numbers_stay_within_their_limits(odo):
    with nothing_changes():
        assert "cannot go above 4" in refusal(odo.does("nudge", tally="health_left", by=1))
        assert "cannot go below 0" in errors(odo.does("silver", silver="-99"))["silver"]
        assert errors(odo.does("numbers", armour=2, health_left=9)).keys() == {"health_left"}


def test_silver_is_set_or_changed(odo):
    saved(odo.does("silver", silver="1,200"))
    saved(odo.does("silver", silver="-3"))
    assert odo.sheet.silver == 1197


def test_lowering_health_by_hand_wounds_nothing(odo):
    saved(odo.does("numbers", health_left=0))
    assert (odo.sheet.damage, odo.sheet.injuries) == (4, {})
