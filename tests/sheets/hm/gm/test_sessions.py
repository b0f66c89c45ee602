from tests.support.hm.mice import ORDINARY, teasel
from tests.support.journal import end_session
from tests.support.reading import refusal, saved
from tests.support.stored import last_entry, nothing_changes


def tap(table):
    saved(table.player.submit("hm:attempt", table.teasel, drive=0))


def test_starting_a_session_refreshes_drive_and_heals_nothing(table):
    tap(table)
    table.player.post("hm:harm", table.teasel, amount=1)
    saved(table.gm.post("start-session", table.slug))
    assert (table.mouse().drive_left, table.mouse().harm) == (3, ORDINARY)


def test_the_gm_refreshes_drive_by_hand_and_can_undo_it(table):
    with nothing_changes():
        assert "Nobody has tapped" in refusal(table.gm.post("hm:refresh", table.slug))
    tap(table)
    assert "Teasel regains 1 Drive." in saved(table.gm.post("hm:refresh", table.slug))
    saved(table.gm.post("undo", table.slug, last_entry().pk))
    assert table.mouse().drive_left == 2


def test_a_winter_ages_the_whole_party(table):
    dock = table.enlist(teasel(name="Dock", winters=()))
    saved(table.gm.submit("hm:pass-winter", table.slug, place="The mill"))
    assert (table.mouse().winters[4:], table.mouse(dock).winters) == (("The mill",),) * 2


def test_the_recap_tells_of_defeats_and_winters(table):
    table.gm.post("start-session", table.slug)
    table.gm.post("hm:harm", table.teasel, amount=3)
    table.gm.submit("hm:pass-winter", table.slug, place="The mill")
    recap = "# Defeated\n\n- Teasel\n\n# Winters\n\n- Teasel spent Winter 5: The mill\n"
    assert end_session(table).text == recap
