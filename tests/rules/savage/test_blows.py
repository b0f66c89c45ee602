from dataclasses import replace

import pytest

from rules.dice import TypedDice
from rules.outcomes import Refusal
from rules.savage import bennies, sizes
from rules.savage.attacks import attack, deal_damage
from rules.savage.catalogue.animals import KINDS
from rules.savage.fights import blows, resilience
from rules.savage.fights.animal import typical
from rules.savage.fights.fight import Fight, add, end
from rules.savage.harm import Harm
from rules.savage.traits import Skill
from tests.support.dice import scripted
from tests.support.savage.factories import SheetFactory


def facing(kind, fight=None, **changes):
    return add(fight or Fight(), replace(typical(KINDS[kind]), **changes))[0]


@pytest.mark.parametrize(
    ("kind", "to_hit", "fear"),
    [("insect", -2, None), ("weasel", 0, None), ("owl", 0, -1), ("stag", 2, -5), ("moose", 4, -7)],
)
def test_size_bears_on_hitting_and_on_fear(kind, to_hit, fear):
    assert (sizes.to_hit(0, KINDS[kind].size), sizes.fear(KINDS[kind].size)) == (to_hit, fear)


def test_the_first_sight_of_an_otter_is_guts_at_minus_two():
    with scripted(5, 1) as dice:
        (fight, after), (rolled,) = blows.frighten(
            facing("otter"), 1, "b", SheetFactory(guts=6), dice
        )
    assert (rolled.modifiers, after.roll.successes) == ([("Fear", -2)], 0)
    with pytest.raises(Refusal, match="need not roll Guts"):
        blows.frighten(fight, 1, "b", after, dice)


def test_a_raise_adds_a_d6_and_one_wound_fells_an_extra():
    fight = facing("otter")
    with scripted(7, 1, 6, 1, 3, 3) as dice:
        hitter, _ = attack(SheetFactory(fighting=8), 0, Skill.FIGHTING, dice, fight.animal(1))
        (fight, hitter), (damage, _) = blows.follow_through(fight, hitter, dice)
    assert damage.pool == [
        ("Strength", 6, [6, 1]),
        ("Short sword", 6, [3]),
        ("Raise", 6, [3]),
    ]
    assert fight.animal(1).out
    assert hitter.strike is None


def test_a_miss_deals_no_damage_until_a_benny_mends_it():
    with scripted(3, 1, 4, 1, 2, 3) as dice:
        missed, _ = attack(SheetFactory(weapon="bow", shooting=6), 0, Skill.SHOOTING, dice)
        with pytest.raises(Refusal, match="must hit something"):
            deal_damage(missed, dice)
        assert deal_damage(bennies.reroll(missed, dice)[0], dice)[0][1] == 5


def test_a_joker_a_mighty_blow_and_a_giant_killer():
    hero = SheetFactory(fighting=10, joker=True, edges=("mighty-blow", "giant-killer"))
    with scripted(2, 1, 1, 2, 3) as dice:
        assert deal_damage(attack(hero, 0, Skill.FIGHTING, dice)[0], dice, size=3)[0][1] == 16


def test_a_blow_never_lands_on_a_later_fights_animal():
    first = facing("rat")
    with scripted(5, 1, 5, 5) as dice:
        hitter, _ = attack(SheetFactory(fighting=6), 0, Skill.FIGHTING, dice, first.animal(1))
        later = facing("rat", end(first)[0])
        assert blows.follow_through(later, hitter, dice)[0][0] == later


@pytest.mark.parametrize(
    ("has", "skill", "reason"),
    [
        ({"harm": Harm(0, True)}, Skill.FIGHTING, "is Shaken"),
        ({}, Skill.ATHLETICS, "not used with"),
    ],
)
def test_an_impossible_attack_is_refused(has, skill, reason):
    with pytest.raises(Refusal, match=reason):
        attack(SheetFactory(**has), 0, skill, TypedDice([]))


def test_a_fox_finds_a_mouse_hard_to_hit_and_then_hits_hard():
    with scripted(6, 2, 3) as dice:
        prey, events = blows.maul(
            facing("fox"), 1, SheetFactory(fighting=6, edges=("scamper",)), dice
        )
    assert events[0].modifiers == [("Size", -2), ("Scamper", -1)]
    assert (events[1].total, prey.harm) == (8, Harm(1, True))


def test_a_wild_card_outlasts_a_wound_and_rallies_with_the_wild_die():
    fight, _ = blows.hurt(facing("weasel", wild=True), 1, 11)
    with scripted(1, 5) as dice:
        assert resilience.rally(fight, 1, dice)[0].animal(1).harm == Harm(1)


@pytest.mark.parametrize(("face", "left"), [(3, Harm(1, True)), (4, Harm())])
def test_the_gm_has_one_try_at_soaking_a_hit(face, left):
    fallen, _ = blows.hurt(facing("rat"), 1, 10)
    with scripted(face) as dice:
        (fight, pot), _ = resilience.soak(fallen, 1, bennies.Pot(2), dice)
    assert (fight.animal(1).harm, pot.bennies) == (left, 1)
    with pytest.raises(Refusal, match="no fresh wounds"):
        resilience.soak(fight, 1, pot, dice)


def test_animals_of_a_kind_are_told_apart():
    fight, _ = add(facing("rat", facing("rat")), typical(KINDS["bat"]), 2)
    assert [each.name for each in fight.animals] == ["Rat", "Rat 2", "Bat 1", "Bat 2"]
