from rules.savage.mouse import MOST_XP
from tests.support.journal import end_session
from tests.support.reading import saved
from tests.support.savage.factories import CharacterFactory


def test_xp_goes_to_those_who_are_ticked_and_into_the_recap(table, gm, player):
    present, absent = CharacterFactory(player=player), CharacterFactory(player=player, name="Burr")
    gm.post("start-session", table.slug)
    saved(gm.submit("savage:award", table.slug, xp=5, mice=present))
    saved(player.submit("savage:advance", present, skills="guts"))
    assert table.sheet(absent).xp == 0
    assert "- Bracken gained 5 XP\n- Bracken took Guts d4\n" in end_session(table).text


def test_a_mouse_at_the_most_xp_does_not_block_the_partys_award(table, gm, player):
    legend, novice = (
        CharacterFactory(player=player, xp=MOST_XP),
        CharacterFactory(player=player, name="Burr"),
    )

    saved(gm.submit("savage:award", table.slug, xp=2))

    assert (table.sheet(legend).xp, table.sheet(novice).xp) == (MOST_XP, 2)
