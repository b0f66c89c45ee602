from rules.mouseguard.conflicts.conflict import Stage
from tests.support.reading import saved
from tests.support.stored import last_entry


def test_disposition_is_successes_and_a_base(table):
    table.begin()

    saved(table.robin.roll("6 4 1 1 1", "mouseguard:disposition", table.sorrel))
    saved(table.gm.roll("5 1 1", "mouseguard:their-disposition", table.slug, enemy="on"))

    assert table.dispositions == (3 + 4, 1 + 3 + 3)
    assert table.conflict.stage is Stage.SCRIPTS


def test_a_correction_announces_the_end_only_if_it_changes_the_verdict(table):
    table.engage()
    saved(table.press(table.gm, "surrender", "opposition"))

    def announces(now):
        saved(table.gm.submit("mouseguard:correct-disposition", table.slug, "patrol", now=now))
        return "conflict_ended" in [each["kind"] for each in last_entry().events]

    assert [announces(now) for now in (9, 8, 2)] == [True, False, True]
