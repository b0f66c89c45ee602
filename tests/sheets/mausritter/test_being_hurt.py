import pytest

from tests.support.reading import buttons, errors, refusal, saved, words
from tests.support.stored import cards, nothing_changes, score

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


@pytest.mark.parametrize(
    ("amount", "faces", "said", "hp"),
    [
        ("d6", "2", "Robin rolls d6 Damage 2", 1),
        (" 2D6 + 1", "1 1", "Robin rolls 2d6+1 Damage 1 1 + 1 = 3", 0),
        ("d4-3", "1", "Dock takes 0 damage.", 2),
    ],
)
def test_damage_can_be_given_as_dice(table, player, dock, amount, faces, said, hp):
    assert said in saved(player.roll(faces, DAMAGE, dock.character.slug, amount=amount))
    assert score(table, dock, "HP") == (hp, 2)


def test_impossible_dice_are_refused_beside_the_amount(player, dock):
    with nothing_changes():
        reply = player.submit(DAMAGE, dock.character.slug, amount="0d6")
    assert errors(reply) == {"amount": "Roll at least one die."}


def test_a_wound_that_leaves_0_dex_fails_its_save_and_asks_for_no_die(player, dock):
    bite = {"source": "direct", "attribute": "dex", "amount": "9"}
    reply = saved(player.roll("", DAMAGE, dock.character.slug, **bite))
    assert "Dock fails a DEX save. No roll can pass at 0 DEX." in reply
