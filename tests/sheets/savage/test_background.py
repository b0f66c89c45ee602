from rules.savage.background import Background
from tests.support.reading import saved
from tests.support.savage.factories import CharacterFactory


def test_a_craft_from_a_file_outlasts_a_change_to_other_details(table, player):
    bracken = CharacterFactory(player=player, background=Background("Tinker"))
    saved(player.submit("savage:details", bracken, ally="The miller"))
    assert table.sheet(bracken).background == Background("Tinker", ally="The miller")
