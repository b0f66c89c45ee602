from tests.support.hm.mice import teasel
from tests.support.reading import saved, words


def party_winter(table):
    return saved(table.gm.submit("hm:pass-winter", table.slug, place="Fashar"))


def test_a_mouse_of_thirty_winters_does_not_hold_up_the_party(table):
    elder = table.enlist(teasel(name="Elder", winters=("",) * 30))
    assert "Elder winters too" in party_winter(table)
    assert [len(table.mouse(slug).winters) for slug in (table.teasel, elder)] == [5, 30]
    assert "Spend a Winter" not in words(table.player.get("hm:more", elder))


def test_a_winter_spent_from_the_sheet_is_not_spent_again_with_the_party(table):
    saved(table.player.submit("hm:winter", table.teasel, place="Home"))
    assert "already spent this Winter" in party_winter(table)
    party_winter(table)
    assert table.mouse().winters[4:] == ("Home", "Fashar")


def test_one_spent_in_an_earlier_session_does_not_count(table):
    saved(table.player.submit("hm:winter", table.teasel, place="Home"))
    table.gm.post("start-session", table.slug)
    party_winter(table)
    assert table.mouse().winters[4:] == ("Home", "Fashar")
