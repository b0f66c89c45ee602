from rules.mazerats.gear import Light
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


def test_a_bundle_adds_to_its_count(odo):
    odo.given(silver=1)
    assert "buys Rations ×3 for 1 silver" in saved(odo.does("buy", ware="rations"))
    assert (odo.sheet.supplies.rations, odo.sheet.silver) == (6, 0)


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
