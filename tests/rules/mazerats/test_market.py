import pytest

from rules.mazerats.entries import Listing, strike_off
from rules.mazerats.gear import Light, Supplies
from rules.mazerats.market import WARES, buy
from rules.mazerats.numbered import LAST_ID
from rules.mazerats.supplies import set_light
from rules.outcomes import Refusal
from tests.support.mazerats.factories import AdventurerFactory


@pytest.mark.parametrize(
    ("key", "price"),
    {
        "bedroll": 1,
        "lantern": 3,
        "shield": 5,
        "heavy-weapon": 10,
        "light-armour": 20,
        "heavy-armour": 40,
    }.items(),
)
def test_an_item_costs_its_price(key, price):
    after, _ = buy(AdventurerFactory(silver=40), WARES[key], "Heirloom")
    assert (after.silver, after.items[0].name) == (40 - price, "Heirloom")


def test_a_waterskin_comes_with_three_drinks():
    after, _ = buy(AdventurerFactory(silver=1), WARES["waterskin"])
    assert (after.supplies, after.items) == (Supplies(water=3, waterskins=1), ())


def test_what_cannot_be_afforded_or_counted_is_refused():
    with pytest.raises(Refusal, match="costs 5 silver, and Odo has 4"):
        buy(AdventurerFactory(silver=4), WARES["shield"])
    with pytest.raises(Refusal, match="up to 99"):
        buy(AdventurerFactory(supplies=Supplies(torches=98)), WARES["torches"], price=0)


def test_a_lantern_needs_oil_and_goes_out_when_dropped():
    sheet, _ = buy(AdventurerFactory(), WARES["lantern"], price=0)
    with pytest.raises(Refusal, match="no oil"):
        set_light(sheet, Light.LANTERN)
    lit, _ = set_light(buy(sheet, WARES["oil"], price=0)[0], Light.LANTERN)
    assert (lit.light, strike_off(lit, Listing.ITEMS, 1)[0].light) == ("lantern", "none")


def test_things_can_still_be_gained_after_the_last_number_is_struck_off():
    sheet, _ = buy(AdventurerFactory(struck_off=LAST_ID), WARES["bedroll"], price=0)
    assert [item.id for item in sheet.items] == [1]
