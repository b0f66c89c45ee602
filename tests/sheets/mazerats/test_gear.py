from rules.mazerats.gear import Light, Supplies
from tests.support.reading import filled, refusal, saved
from tests.support.stored import nothing_changes


def test_gear_is_bought_or_found(odo):
    odo.given(silver=9)
    with nothing_changes():
        reply = odo.does("buy", ware="heavy-weapon", name="Maul")
    assert "costs 10 silver, and Odo has 9" in refusal(reply)
    assert filled(reply)["name"] == ["Maul"]
    saved(odo.does("buy", ware="heavy-weapon", name="Maul", price=7))
    saved(odo.does("buy", ware="heavy-armour", found="on"))
    assert (odo.sheet.silver, odo.sheet.items[-2].name) == (2, "Maul")


def test_a_stale_page_is_told_that_an_item_has_gone(odo):
    saved(odo.does("strike-off", "items", 1))
    with nothing_changes():
        for route in ("strike", "attack", "item"):
            assert "no longer on the sheet" in refusal(odo.does(route, 1, dodge=0))


def test_a_stale_page_cannot_reach_what_took_the_place_of_an_item(odo):
    saved(odo.does("strike-off", "items", 1))
    saved(odo.does("buy", ware="heavy-armour", found="on"))
    with nothing_changes():
        assert "no longer on the sheet" in refusal(odo.does("strike-off", "items", 1))


def test_a_bundle_adds_to_its_count(odo):
    odo.given(silver=1)
    assert "buys Rations ×3 for 1 silver" in saved(odo.does("buy", ware="rations"))
    assert (odo.sheet.supplies.rations, odo.sheet.silver) == (6, 0)


def test_silver_is_set_or_changed(odo):
    saved(odo.does("silver", silver="1,200"))
    saved(odo.does("silver", silver="-3"))
    assert odo.sheet.silver == 1197


def test_going_without_is_exhausting(odo):
    odo.given(supplies=Supplies(water=1))
    assert "Odo drinks. 0 left." in saved(odo.does("consume", supply="water"))
    assert "Odo goes thirsty" in saved(odo.does("consume", supply="water"))
    assert odo.sheet.exhaustion == 1


def test_a_lantern_burns_while_there_is_both_it_and_oil(odo):
    with nothing_changes():
        assert "has no lantern" in refusal(odo.does("light", light="lantern"))
    saved(odo.does("buy", ware="lantern", found="on"))
    with nothing_changes():
        assert "has no oil" in refusal(odo.does("light", light="lantern"))
    saved(odo.does("nudge", tally="oil", by=1))
    saved(odo.does("light", light="lantern"))
    assert odo.sheet.light is Light.LANTERN
    saved(odo.does("nudge", tally="oil", by=-1))
    assert odo.sheet.light is Light.NONE


def test_anything_in_the_pack_is_an_improvised_weapon(odo):
    saved(odo.does("buy", ware="shovel", found="on"))
    told = saved(odo.does("attack", odo.sheet.items[-1].id, dice="1 2 3"))
    assert "hits with Shovel for 2 damage" in told
