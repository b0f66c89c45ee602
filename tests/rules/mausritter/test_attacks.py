from dataclasses import replace

import pytest

from rules.mausritter.attacks import Opening, attack
from rules.mausritter.cards import Face, Kind
from rules.mausritter.mouse import Footing
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.builders import facts, id_at, layout_of, magic_sword, mouse


def strike(who, at, *faces, opening=Opening.PLAIN):
    with scripted(*faces) as dice:
        after, events = attack(who, id_at(who.inventory, at), dice, opening)
    return after, facts(events, "attacked")


def used(who):
    return {held.at for held in who.inventory.cards if held.used}


@pytest.mark.parametrize(
    ("places", "die"),
    [
        ({"main-paw": "twig"}, 6),
        ({"main-paw": "dagger"}, 6),
        ({"main-paw": "sword"}, 8),
        ({"main-paw": "sword", "off-paw": "torches"}, 6),
        ({"main-paw": "sword", "off-paw": "light-armour"}, 6),
        ({"main-paw": "sword", "off-paw": "axe"}, 6),
        ({"main-paw": "sword", "off-paw": "dagger ***"}, 6),
        ({"main-paw": "spear"}, 10),
        ({"main-paw": "sling", "body-1": "stones"}, 6),
        ({"main-paw": "sling", "off-paw": "dagger", "body-1": "stones"}, 6),
        ({"main-paw": "bow", "body-2": "arrows"}, 8),
    ],
)
def test_a_weapon_rolls_the_die_of_its_class_and_grip(places, die):
    _, attacked = strike(mouse(places), "main-paw", 5)
    assert (attacked["sides"], attacked["damage"]) == ([die], 5)


def test_a_light_weapon_works_alone_in_the_off_paw():
    _, attacked = strike(mouse({"main-paw": "torches", "off-paw": "dagger"}), "off-paw", 2)
    assert (attacked["cards"], attacked["sides"]) == (["Dagger"], [6])


@pytest.mark.parametrize("tapped", ["main-paw", "off-paw"])
@pytest.mark.parametrize("main", ["twig", "needle", "sword"])
@pytest.mark.parametrize("faces", [(2, 5), (5, 2)])
def test_two_weapons_roll_both_dice_and_the_best_counts(tapped, main, faces):
    who, attacked = strike(mouse({"main-paw": main, "off-paw": "dagger"}), tapped, *faces)
    assert (attacked["sides"], attacked["damage"]) == ([6, 6], 5)
    assert used(who) == {"main-paw", "off-paw"}


@pytest.mark.parametrize(("opening", "die"), [(Opening.IMPAIRED, 4), (Opening.ENHANCED, 12)])
@pytest.mark.parametrize(
    "places", [{"main-paw": "spear"}, {"main-paw": "sword", "off-paw": "dagger"}]
)
def test_an_impaired_or_enhanced_attack_is_one_die_whatever_is_wielded(opening, die, places):
    _, attacked = strike(mouse(places), "main-paw", die, opening=opening)
    assert (attacked["sides"], attacked["damage"]) == ([die], die)


def test_a_shot_remembers_the_weapon_and_the_emptiest_quiver_but_marks_nothing():
    places = {"main-paw": "bow", "body-1": "arrows", "body-2": "arrows *", "pack-1": "dagger"}
    who, _ = strike(mouse(places), "main-paw", 3)
    assert used(who) == {"main-paw", "body-2"}
    assert layout_of(who.inventory) == places


@pytest.mark.parametrize(
    "places",
    [
        {"main-paw": "bow", "body-1": Face("", "Thorns", Kind.AMMUNITION)},
        {"main-paw": Face("", "Blowpipe", Kind.LIGHT_RANGED, damage=4), "body-1": "stones"},
    ],
)
def test_custom_weapons_and_ammunition_go_with_anything(places):
    assert used(strike(mouse(places), "main-paw", 3)[0]) == {"main-paw", "body-1"}


@pytest.mark.parametrize(
    ("places", "cause"),
    [
        ({"main-paw": "torches"}, "Torches is not a weapon"),
        ({"main-paw": "sword ***"}, "Sword has no dots left"),
        ({"off-paw": "sword"}, "Sword is not in the main paw"),
        ({"body-1": "dagger"}, "Dagger is not in a paw"),
        ({"main-paw": "spear turned"}, "Spear is not in both paws"),
        ({"main-paw": "bow"}, "Bow needs arrows in a body slot"),
        ({"main-paw": "bow", "pack-1": "arrows"}, "Bow needs arrows in a body slot"),
        ({"main-paw": "bow", "body-1": "arrows ***"}, "with a dot left"),
        ({"main-paw": "sling", "body-1": "arrows"}, "Sling needs stones"),
    ],
)
def test_a_weapon_that_is_not_ready_says_why(places, cause):
    with pytest.raises(Refusal, match=cause):
        strike(mouse(places), next(iter(places)))


@pytest.mark.parametrize(
    ("scores", "footing", "cause"),
    [
        ({"STR": (0, 9)}, Footing.UP, "is dead"),
        ({"WIL": (0, 9)}, Footing.UP, "senseless at 0 WIL"),
        ({}, Footing.DOWN, "is incapacitated"),
        ({}, Footing.TENDED, "is incapacitated"),
        ({}, Footing.BROKEN, "is broken, and must be rallied first"),
        ({}, Footing.ROUTED, "is routed, and must be rallied first"),
    ],
)
def test_one_who_cannot_act_is_told_why(scores, footing, cause):
    with pytest.raises(Refusal, match=cause):
        strike(replace(mouse({"main-paw": "sword"}, **scores), footing=footing), "main-paw")


@pytest.mark.parametrize(
    "power", ["rusty-nail", "snake-fang", "wolf-tooth", "silver-needle", "rose-stem"]
)
def test_a_power_for_critical_damage_is_shown_with_the_attack_unless_cursed(power):
    for curse, shown in [("", [power]), ("fury", [])]:
        who = mouse({"main-paw": magic_sword(power, curse)})
        assert strike(who, "main-paw", 8)[1]["on_critical"] == shown


@pytest.mark.parametrize("power", ["wrought-iron", "fae", "toy-sabre", "glass", "shadow"])
def test_a_standing_power_is_not_shown_with_the_attack(power):
    assert strike(mouse({"main-paw": magic_sword(power)}), "main-paw", 8)[1]["on_critical"] == []
