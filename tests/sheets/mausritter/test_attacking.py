import pytest
from django.urls import reverse

from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import held, nothing_changes

ATTACK = "mausritter:attack"


def test_the_die_on_a_wielded_weapon_attacks(table, player, fellow, burr):
    axe, slug = table.card(burr, "main-paw"), burr.character.slug
    assert buttons(fellow.open("sheet", slug))["d8"] == reverse(ATTACK, args=axe)
    assert "d8" not in buttons(player.open("sheet", slug))
    assert "Burr attacks with Axe. 7 7 damage on d8" in saved(fellow.roll("7", ATTACK, *axe))


@pytest.mark.parametrize(
    ("opening", "faces", "said"),
    [
        ("plain", "2 5", "2 5 5 damage on d6, d6"),
        ("impaired", "4", "4 4 damage on d4, impaired"),
        ("enhanced", "12", "12 12 damage on d12, enhanced"),
    ],
)
def test_the_ways_to_attack_with_two_weapons(table, player, opening, faces, said):
    dock = table.add_mouse(player, "Dock", {"main-paw": "sword", "off-paw": "dagger"})
    dagger = table.card(dock, "off-paw")
    offered = player.get("mausritter:choose-attack", *dagger)
    assert "Attack with Sword & Dagger" in words(offered)
    assert f'{{"opening": "{opening}"}}' in offered.text
    assert said in saved(player.roll(faces, ATTACK, *dagger, opening=opening))


def test_a_bow_needs_arrows_on_the_body_and_uses_them(table, player):
    dock = table.add_mouse(player, "Dock", {"main-paw": "bow", "pack-1": "arrows"})
    bow = table.card(dock, "main-paw")
    with nothing_changes():
        assert "Bow needs arrows in a body slot" in refusal(player.post(ATTACK, *bow))
    player.post("mausritter:move", *table.card(dock, "pack-1"), to=dock.id, at="body-1")
    saved(player.post(ATTACK, *bow))
    assert [card.name for card in held(table, dock).cards if card.used] == ["Bow", "Arrows"]


def test_nothing_attacks_from_the_stash(table, player):
    table.stock("sword")
    reply = player.post(ATTACK, *table.card(table.party.stash, "stash"))
    assert "Take Sword from the party stash first." in refusal(reply)
