from dataclasses import replace

import pytest

from rules.mausritter.wear import can_repair, repair, roll_usage, used_in_fight
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.builders import (
    FACES,
    card,
    card_at,
    facts,
    hireling,
    id_at,
    inventory,
    layout_of,
    magic_sword,
)


def after_using(held, *places):
    for place in places:
        held = held.with_card(replace(card_at(held, place), used=True))
    return held


def roll(held, *faces, on=None):
    ids = [one.id for one in held.cards if on is None or one.at in on]
    with scripted(*faces) as dice:
        return roll_usage(held, ids, dice)


def marks(held):
    return [one.marked for one in held.cards]


def test_improvised_and_silvered_weapons_always_wear_and_magic_ones_seldom():
    silvered = replace(FACES["dagger"], silvered=True)
    held = inventory(
        {"pack-1": "sword", "pack-2": "twig", "pack-3": silvered, "pack-4": magic_sword()}
    )
    after, events = roll(held, 4, 5)
    assert marks(after) == [1, 1, 1, 0]
    assert [one["face"] for one in facts(events, "usage_rolled")["rolls"]] == [4, None, None, 5]


@pytest.mark.parametrize("key", ["sword", "light-armour", "arrows"])
@pytest.mark.parametrize(("face", "marked"), [(1, 0), (3, 0), (4, 1), (6, 1)])
def test_weapons_armour_and_ammunition_wear_on_4_to_6(key, face, marked):
    assert marks(roll(inventory({"pack-1": key}), face)[0]) == [marked]


@pytest.mark.parametrize("power", ["fae", "silver-needle"])
@pytest.mark.parametrize(("face", "marked"), [(5, 0), (6, 1)])
def test_a_magic_sword_wears_only_on_6_even_if_silver(power, face, marked):
    assert marks(roll(inventory({"pack-1": magic_sword(power)}), face)[0]) == [marked]


def test_the_last_dot_leaves_the_card_spent_on_the_sheet():
    after, events = roll(inventory({"main-paw": "sword **"}), 4)
    assert layout_of(after) == {"main-paw": "sword ***"}
    assert facts(events, "usage_rolled")["rolls"][0]["spent"]


def test_the_choice_overrides_what_was_remembered_which_is_then_forgotten():
    held = after_using(inventory({"main-paw": "sword", "pack-1": "axe"}), "main-paw")
    assert [one.name for one in used_in_fight(held)] == ["Sword"]
    after, _ = roll(held, 6, on=["pack-1"])
    assert (marks(after), used_in_fight(after)) == ([0, 1], [])


def test_gear_and_spent_cards_are_not_rolled_for():
    with pytest.raises(Refusal, match="Pip has used nothing"):
        roll(inventory({"pack-1": "torches", "pack-2": "sword ***", "pack-3": "spell-fear"}))


def test_a_repair_costs_a_tenth_of_the_price_for_each_dot():
    held = inventory({"body-1": "heavy-armour **", "main-paw": "dagger *"}, pips=101)
    (held, _), armour = repair(held, id_at(held, "body-1"), 2)
    (held, payer), dagger = repair(held, id_at(held, "main-paw"), 1)
    assert [facts(events, "repaired")["price"] for events in (armour, dagger)] == [100, 1]
    assert (marks(held), held.pips, payer) == ([0, 0], 0, held)


@pytest.mark.parametrize(("text", "left", "pips"), [("twig *", 0, 9), ("spear ***", 2, 6)])
def test_one_dot_can_be_repaired_and_the_price_rounds_up(text, left, pips):
    held = inventory({"pack-1": text}, pips=10)
    (after, _), _ = repair(held, id_at(held, "pack-1"), 1)
    assert (marks(after), after.pips) == ([left], pips)


def test_a_leader_can_pay_for_a_followers_repair():
    hob = hireling({"main-paw": "sword **"}, pips=3)
    (hob, pip), _ = repair(hob, id_at(hob, "main-paw"), 2, inventory(pips=10))
    assert (marks(hob), hob.pips, pip.pips, pip.cards) == ([0], 3, 6, ())


@pytest.mark.parametrize(
    ("text", "dots", "cause"),
    [
        ("heavy-armour *", 1, "Too few pips: Pip has 49, not 50"),
        ("torches *", 1, "Only weapons and armour"),
        ("arrows *", 1, "Only weapons and armour"),
        ("sword", 1, "no marked dots"),
        ("sword *", 2, "its one marked dot"),
        ("sword **", 0, "from 1 to 2 dots"),
    ],
)
def test_a_refused_repair_says_why(text, dots, cause):
    held = inventory({"pack-1": text}, pips=49)
    with pytest.raises(Refusal, match=cause):
        repair(held, id_at(held, "pack-1"), dots)


def test_pips_cannot_mend_a_magic_sword():
    sword = card(magic_sword(), "pack-1").with_marks(1)
    assert not can_repair(sword)
    with pytest.raises(Refusal, match="Only the GM"):
        repair(inventory(pips=200).with_card(sword), sword.id, 1)
