from dataclasses import replace

import pytest

from rules.mausritter.belongings import give
from rules.mausritter.prices import SERVICES
from rules.mausritter.trade import as_sold, buy, give_to_community, pay_for, sell
from rules.mausritter.wear import repair_price
from rules.outcomes import Refusal
from tests.support.dice import scripted
from tests.support.mausritter.builders import (
    FACES,
    card,
    chalk,
    facts,
    hireling,
    id_at,
    inventory,
    kinds,
    layout_of,
    magic_sword,
    mouse,
    warband,
)

SERVICE = {service.key: service for services in SERVICES.values() for service in services}


def sold(held, price, *faces):
    with scripted(*faces) as dice:
        return sell(held, id_at(held, "pack-1"), price, dice)


def test_buying_takes_the_price_of_each_and_gives_fresh_cards():
    (payer, taker), events = buy(inventory(pips=20), FACES["torches"], 2)
    assert (payer.pips, layout_of(payer)) == (0, {"pack-1": "torches", "pack-2": "torches"})
    assert taker == payer
    assert facts(events, "bought")["price"] == 20


def test_too_few_pips_buy_nothing():
    with pytest.raises(Refusal, match="Too few pips: Pip has 19, not 20"):
        buy(inventory(pips=19), FACES["torches"], 2)


def test_a_purchase_takes_the_slot_of_the_purse_that_paid_for_it():
    (held, _), _ = buy(inventory(chalk() | {"pack-3": "purse"}, pips=255), FACES["rations"])
    assert layout_of(held) == {"pack-3": "rations"}


def test_a_purchase_that_does_not_fit_overflows():
    (held, _), _ = buy(inventory(chalk(), pips=5), FACES["rations"])
    assert layout_of(held) == {"overflow": "rations"}


def test_a_leader_buys_for_a_follower():
    (pip, hob), _ = buy(inventory(pips=30), FACES["sword"], 1, hireling(pips=4))
    assert (pip.pips, pip.cards, hob.pips, layout_of(hob)) == (10, (), 4, {"pack-1": "sword"})


def test_silver_costs_ten_times_as_much_to_buy_and_to_repair():
    face = as_sold(FACES["sword"], inventory(), silvered=True)
    assert (face.value, face.silvered, repair_price(card(face), 1)) == (200, True, 20)


@pytest.mark.parametrize(
    ("key", "price"), [("spear", 800), ("light-armour", 3000), ("arrows", 100), ("tent", 1600)]
)
def test_a_warbands_equipment_costs_twenty_times_as_much(key, price):
    assert as_sold(FACES[key], warband().inventory).value == price


@pytest.mark.parametrize("key", ["sword", "light-armour", "arrows"])
def test_arms_do_not_pass_between_a_mouse_and_a_warband(key):
    pip, band = inventory({"main-paw": key}), warband({"main-paw": key}).inventory
    for giver, taker in [(pip, band), (band, pip)]:
        with pytest.raises(Refusal, match="come by the score"):
            give(giver, taker, giver.cards[0].id)


@pytest.mark.parametrize(
    ("key", "cause"), [("compass", "Compass has no price"), ("heavy-armour", "cannot be silvered")]
)
def test_what_the_shop_cannot_supply_says_why(key, cause):
    with pytest.raises(Refusal, match=cause):
        as_sold(FACES[key], inventory(), silvered=True)


@pytest.mark.parametrize(("key", "left"), [("meal", 96), ("grand-meal", 0), ("river-raft", 80)])
def test_a_service_gives_no_card(key, left):
    (held, _), _ = pay_for(inventory(pips=100), SERVICE[key], 2)
    assert (held.pips, layout_of(held)) == (left, {})


@pytest.mark.parametrize(("key", "price"), [("river-raft", 200), ("meal", 40), ("torchbearer", 1)])
def test_a_warband_pays_by_the_score_for_all_but_hired_help(key, price):
    (pip, _), _ = pay_for(inventory(pips=250), SERVICE[key], 1, warband().inventory)
    assert pip.pips == 250 - price


def test_a_purchase_that_refills_a_purses_slot_does_not_say_that_it_was_freed():
    held = inventory(chalk(but=["pack-1"]) | {"pack-1": "purse", "overflow": "net"}, pips=255)
    _, events = buy(held, FACES["torches"])
    assert kinds(events) == ["bought", "card_shifted", "purses_changed"]


def test_a_sale_brings_the_agreed_price_and_its_purse():
    held, events = sold(inventory(chalk() | {"pack-1": "spell-fear"}, pips=1), 250)
    assert (held.pips, layout_of(held)) == (251, {"pack-1": "purse"})
    assert kinds(events) == ["sold", "purses_changed"]


@pytest.mark.parametrize(("dots", "price"), [("", 300), ("*", 150), ("***", 150)])
def test_a_spell_fetches_d6_hundreds_or_half_with_any_dot_marked(dots, price):
    assert sold(inventory({"pack-1": f"spell-fear {dots}"}), None, 3)[0].pips == price


@pytest.mark.parametrize(
    ("key", "pips", "price", "cause"),
    [
        ("sword", 0, None, "Enter the price"),
        ("hungry", 0, 5, "is a condition"),
        ("purse", 251, 5, "Move the pips instead"),
    ],
)
def test_a_refused_sale_says_why(key, pips, price, cause):
    with pytest.raises(Refusal, match=cause):
        sold(inventory({"pack-1": key}, pips=pips), price)


def test_every_ten_pips_given_to_the_community_are_1_xp():
    who, events = give_to_community(mouse(pips=100), 95)
    assert (who.xp, who.inventory.pips) == (9, 5)
    assert kinds(events) == ["donated", "xp_changed"]


@pytest.mark.parametrize(
    ("who", "cause"), [(mouse(pips=9), "Too few pips"), (mouse(pips=10, STR=(0, 9)), "is dead")]
)
def test_a_refused_gift_says_why(who, cause):
    with pytest.raises(Refusal, match=cause):
        give_to_community(who, 10)


def test_a_cursed_sword_binds_whoever_buys_it():
    _, events = buy(inventory(pips=10), replace(magic_sword(curse="fury"), value=10))
    assert "curse_bound" in kinds(events)
