from tests.support.reading import saved
from tests.support.savage.factories import CharacterFactory


def test_a_session_starts_with_fresh_bennies_for_all(table, gm, player):
    mice = (
        CharacterFactory(player=player, bennies=0, edges=("luck",)),
        CharacterFactory(player=player, name="Burr", bennies=7),
    )
    saved(gm.post("start-session", table.slug))
    assert [table.sheet(each).bennies for each in mice] == [4, 3]
    assert table.pot == 2
