import pytest

from tests.support.reading import buttons, refusal, saved
from tests.support.savage.factories import CharacterFactory
from tests.support.stored import nothing_changes


def test_the_table_says_whether_a_blow_at_an_unknown_parry_raised(player):
    slug = CharacterFactory(player=player, fighting=8)
    assert "against their Parry" in saved(player.roll("7 1", "savage:attack", slug, 0, "fighting"))
    assert {"Roll damage", "With a raise"} <= buttons(player.open("sheet", slug)).keys()
    assert "deals 6 damage" in saved(player.roll("1 2 3", "savage:roll-damage", slug, raised="on"))


def test_a_weapon_that_has_gone_cannot_attack(player):
    slug = CharacterFactory(player=player, weapons=())
    for ask in (player.get, player.post):
        assert "no longer has that weapon" in refusal(ask("savage:attack", slug, 0, "fighting"))


def test_an_attack_is_not_made_with_a_weapon_that_took_anothers_place(player):
    slug, meant = CharacterFactory(player=player), {"initial-name": "Dropped meanwhile"}
    with nothing_changes():
        reply = player.post("savage:attack", slug, 0, "fighting", **meant)
    assert "changed meanwhile" in refusal(reply)


@pytest.mark.parametrize(("skill", "damage"), [("fighting", 7), ("athletics", 5)])
def test_a_rage_adds_two_to_melee_damage_alone(player, skill, damage):
    raging = CharacterFactory(player=player, weapon="axe", berserk=True, fighting=6, athletics=6)
    saved(player.roll("4 1", "savage:attack", raging, 0, skill))

    assert f"deals {damage} damage" in saved(player.roll("2 3", "savage:roll-damage", raging))
