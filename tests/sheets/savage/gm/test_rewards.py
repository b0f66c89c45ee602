from tests.support.journal import end_session
from tests.support.reading import saved


def test_a_session_starts_with_fresh_bennies_for_all(table, gm):
    mice = table.enlist(bennies=0, edges=("luck",)), table.enlist(name="Burr", bennies=7)
    saved(gm.post("start-session", table.slug))
    assert [table.sheet(each).bennies for each in mice] == [4, 3]
    assert table.pot == 2


def test_xp_goes_to_those_who_are_ticked_and_into_the_recap(table, gm, player):
    present, absent = table.enlist(), table.enlist(name="Burr")
    gm.post("start-session", table.slug)
    saved(gm.submit("savage:award", table.slug, xp=5, mice=present))
    saved(player.submit("savage:advance", present, skills="guts"))
    assert table.sheet(absent).xp == 0
    assert "- Bracken gained 5 XP\n- Bracken took Guts d4\n" in end_session(table).text
