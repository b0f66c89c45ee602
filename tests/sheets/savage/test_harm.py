import re

import pytest

from rules.savage.harm import Harm
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import nothing_changes


@pytest.mark.parametrize(
    ("hit", "harm"),
    [
        ({"amount": 4}, Harm()),
        ({"amount": 4, "spot": "bare"}, Harm(0, True)),
        ({"amount": 13}, Harm(2, True)),
    ],
)
def test_damage_is_set_against_toughness_and_armour(table, player, hit, harm):
    slug = table.enlist(armour=("heavy-cloak",))
    saved(player.submit("savage:damage", slug, **hit))
    assert table.sheet(slug).harm == harm


def test_a_hit_is_soaked_once_and_then_shaken_off(table, player):
    slug = table.enlist()
    player.submit("savage:damage", slug, amount=12)
    saved(player.roll("4 1", "savage:soak", slug))
    assert table.sheet(slug).harm == Harm(1, True)
    assert "Soak" not in buttons(player.open("sheet", slug))
    saved(player.post("savage:shake-off", slug))
    assert (table.sheet(slug).harm, table.sheet(slug).bennies) == (Harm(1), 1)


@pytest.mark.parametrize("route", ["soak", "rally", "heal"])
def test_no_benny_is_wasted_on_a_recovery_that_has_worked(table, player, route):
    slug = table.enlist()
    player.submit("savage:damage", slug, amount=8)
    saved(player.roll("5 1", f"savage:{route}", slug))
    assert not any("Reroll" in button for button in buttons(player.open("sheet", slug)))
    with nothing_changes():
        assert "all that it can" in refusal(player.post("savage:reroll", slug))


def test_a_shaken_mouse_must_recover_before_it_attacks(table, player):
    slug = table.enlist(harm=Harm(0, True))
    with nothing_changes():
        assert "must recover first" in refusal(player.post("savage:attack", slug, 0, "fighting"))
    assert "no longer Shaken" in saved(player.roll("4 1", "savage:rally", slug))


def test_a_friend_heals_against_the_patients_wounds(table, player, fellow):
    patient, healer = table.enlist(harm=Harm(2)), table.enlist(fellow, name="Burr", healing=12)
    said = saved(player.roll("10 1", "savage:heal", patient, healer=healer))
    assert "Burr tends Bracken: 8 success with a raise" in said
    assert "has no wounds" in refusal(player.get("savage:heal", patient))


def test_marks_made_by_hand_show_in_the_party(table, gm, player):
    slug = table.enlist()
    saved(player.post("savage:mark", slug, wounds=2, shaken="true", fatigue=1))
    chips = re.findall(r'class="chip [^>]*>([^<]*)', gm.open("party", table.slug).text)
    assert chips == ["Shaken", "2 wounds", "Fatigue −1"]
    saved(player.post("savage:mark", slug, wounds=4))
    assert "Incapacitated" in words(gm.open("party", table.slug))


@pytest.mark.parametrize(("typed", "shaken"), [({}, True), ({"spot": "head"}, False)])
def test_a_helm_meets_only_a_hit_to_the_head(table, player, typed, shaken):
    helmed = table.enlist(armour=("heavy-cloak", "pot-helm"))
    assert "Toughness 5(1) head 7" in words(player.open("sheet", helmed))

    saved(player.submit("savage:damage", helmed, amount=6, **typed))

    assert table.sheet(helmed).harm.shaken == shaken


@pytest.mark.parametrize(("skill", "damage"), [("fighting", 7), ("athletics", 5)])
def test_a_rage_adds_two_to_melee_damage_alone(table, player, skill, damage):
    raging = table.enlist(weapon="axe", berserk=True, fighting=6, athletics=6)
    saved(player.roll("4 1", "savage:attack", raging, 0, skill))

    assert f"deals {damage} damage" in saved(player.roll("2 3", "savage:roll-damage", raging))
