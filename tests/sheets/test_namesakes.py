import pytest

from campaigns.models import NAME_LENGTH
from sheets.models import Character
from tests.support.mausritter.factories import MouseFactory
from tests.support.reading import saved, words


@pytest.fixture
def pips(table, player, fellow):
    return [MouseFactory(table=table, player=whose, name="Pip") for whose in (player, fellow)]


def roster(table):
    return words(table.gm.open("roster", table.slug))


def test_mice_of_one_name_are_listed_with_their_players(table, pips, sorrel):
    listed = roster(table)

    assert "Pip (Robin)" in listed
    assert "Pip (Ash)" in listed
    assert "Sorrel (" not in listed


def test_one_players_mice_of_one_name_are_numbered(table, player):
    for name in ("Pip", "PIP"):
        MouseFactory(table=table, player=player, name=name)

    for listed in (roster(table), words(player.open("home"))):
        assert "Pip (1)" in listed
        assert "PIP (2)" in listed


def test_a_number_is_added_only_where_the_player_does_not_tell(table, player, pips):
    MouseFactory(table=table, player=player, name="Pip")

    assert all(f"Pip ({mark})" in roster(table) for mark in ("Robin, 1", "Ash", "Robin, 2"))


def test_a_deleted_namesake_does_not_count(table, gm, pips):
    gm.post("delete-character", pips[0].character.slug)

    assert "Pip (Ash)" not in roster(table)


def test_the_log_says_which_of_them_comes_and_goes(gm, pips):
    slug = pips[1].character.slug

    assert "Pip (Ash) stays at home." in saved(gm.submit("status", slug, status="home"))
    assert "Pip (Ash) is deleted" in saved(gm.post("delete-character", slug))


def test_lone_mice_of_one_name_are_numbered(player):
    for _twice in range(2):
        player.submit("mausritter:roll", name="Pip")

    assert "Pip (2)" in words(player.open("home"))


def test_a_mark_never_makes_a_name_too_long_for_the_log():
    character = Character(name="P" * NAME_LENGTH)
    character.mark = "Robin, 2"

    assert len(character.label) == NAME_LENGTH
    assert character.label.endswith("P (Robin, 2)")
