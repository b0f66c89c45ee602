from tests.support.reading import saved, words


def test_the_table_says_which_faces_succeed(table):
    saved(table.gm.submit("hm:faces", table.slug, lowest=5))
    assert "Melee: 1 success." in table.roll("4 4 5")
    assert "succeeds on 5–6" in words(table.player.open("sheet", table.teasel))
