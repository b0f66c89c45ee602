import pytest

from tests.support.reading import errors, filled, saved, words

OPPOSE = "mausritter:oppose"


def test_opposing_another_players_mouse_uses_its_sheet(table, player, fellow, sorrel):
    dock = table.add_mouse(fellow, "Dock", {"pack-1": "injured"}, DEX=12)
    reply = player.roll(
        "5 2 11", OPPOSE, sorrel.character.slug, "str", rival=dock.id, attribute="dex"
    )
    assert "An opposed save: Sorrel wins." in saved(reply)
    assert "Dock passes a DEX save. 2 11 against 12. Disadvantage: Injured" in saved(reply)


def test_a_score_is_asked_for_only_against_a_stranger(player, sorrel, burr):
    route = (OPPOSE, sorrel.character.slug, "wil")
    assert errors(player.submit(*route)) == {"score": "Enter the score that they roll against."}
    assert "score" not in filled(player.submit(*route, rival=burr.id, preview=1))
    reply = player.roll("20 8 3", *route, score="14", edge="advantage")
    assert "The opponent wins." in saved(reply)
    assert "passes a WIL save. 3 against 14." in words(reply)


@pytest.mark.parametrize(("face", "said"), [("2", "It happens."), ("3", "It does not happen.")])
def test_luck(table, player, face, said):
    reply = player.roll(face, "mausritter:luck", table.slug, chance="2", purpose="rain")
    assert f"Robin tries a 2 in 6 chance: rain {face} {said}" in saved(reply)
