import pytest

from tests.reading import buttons, refusal, saved, words
from tests.stored import cards, score

DAMAGE = "mausritter:damage"


@pytest.fixture
def dock(table, player):
    return table.add_mouse(player, "Dock", {"body-1": "heavy-armour"}, HP=2)


@pytest.mark.parametrize(
    ("typed", "face", "said"),
    [
        ({}, "1", "Armour stops 1. HP 2 → 0. STR 9 → 8. Dock passes a STR save."),
        ({"source": "other"}, "1", "4 damage. HP 2 → 0. STR 9 → 7."),
        ({"source": "direct"}, "1", "4 damage. STR 9 → 5."),
        ({"attribute": "wil"}, "1", "HP 2 → 0. WIL 9 → 8. Dock passes a WIL save."),
        ({"small_scale": "on"}, "1", "STR 9 → 8."),
        ({"source": "direct", "attribute": "dex", "amount": "9"}, "1", "cannot move at 0 DEX."),
        ({"source": "direct", "attribute": "wil", "amount": "9"}, "1", "is senseless at 0 WIL."),
    ],
)
def test_each_sort_of_damage(player, dock, typed, face, said):
    assert said in saved(player.roll(face, DAMAGE, dock.character.slug, **{"amount": "4"} | typed))


def test_an_attackers_own_critical_effect_replaces_the_injury(table, player, dock):
    bite = {"amount": "5", "attribute": "dex", "own_critical": "on"}
    reply = player.roll("8", DAMAGE, dock.character.slug, **bite)
    assert "Dock suffers the attacker’s own critical effect." in saved(reply)
    assert (score(table, dock, "DEX"), cards(table, dock)) == ((7, 9), {"body-1": "heavy-armour"})


def test_any_player_can_tend_the_fallen(table, player, fellow, dock):
    slug = dock.character.slug
    player.roll("20", DAMAGE, slug, amount="4")
    assert "incapacitated until tended" in refusal(player.post("mausritter:forage", slug))
    for page in (fellow.open("party", table.slug), fellow.open("sheet", slug)):
        assert buttons(page)["Tend"] == f"/mausritter/mice/{slug}/tend/"
    saved(fellow.post("mausritter:tend", slug))
    assert "Tended: needs a rest" in words(fellow.open("party", table.slug))
