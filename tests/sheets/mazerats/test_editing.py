import re
from pathlib import Path

from rules.mazerats.gear import Kind
from rules.mazerats.market import WARES
from sheets.mazerats import drawings
from tests.reading import errors, filled, refusal, saved
from tests.stored import nothing_changes


def test_damage_wounds_and_then_cripples(odo):
    assert "Left arm wounded" in saved(odo.does("damage", amount=3, dice="3"))
    assert "Chest crippled. That is often fatal" in saved(odo.does("damage", amount=1, dice="2"))
    saved(odo.does("part", "chest", injury="sound"))
    assert (odo.sheet.health_left, odo.sheet.injuries) == (0, {"left-arm": "wounded"})


def test_a_correction_writes_only_what_was_edited(odo):
    stale = filled(odo.person.get("mazerats:numbers", odo.slug))
    odo.does("nudge", tally="stress", by=1)
    saved(odo.person.post("mazerats:numbers", odo.slug, **stale | {"level": 2}))
    assert (odo.sheet.health, odo.sheet.stress) == (5, 1)


def test_numbers_stay_within_their_limits(odo):
    with nothing_changes():
        assert "cannot go above 4" in refusal(odo.does("nudge", tally="health_left", by=1))
        assert "cannot go below 0" in errors(odo.does("silver", silver="-99"))["silver"]
        assert errors(odo.does("numbers", armour=2, health_left=9)).keys() == {"health_left"}


def test_gear_is_bought_or_found(odo):
    odo.given(silver=9)
    with nothing_changes():
        reply = odo.does("buy", ware="heavy-weapon", name="Maul")
    assert "costs 10 silver, and Odo has 9" in refusal(reply)
    assert filled(reply)["name"] == ["Maul"]
    saved(odo.does("buy", ware="heavy-weapon", name="Maul", price=7))
    saved(odo.does("buy", ware="heavy-armour", found="on"))
    assert (odo.sheet.silver, odo.sheet.items[-2].name) == (2, "Maul")


def test_mastery_reaches_the_weapon_and_goes_with_the_proficiency(odo):
    saved(odo.does("proficiency", 2, mastered="on"))
    saved(odo.does("item", 1, stat="dexterity"))
    assert "DEX 2 dice, on 1–4" in odo.page
    saved(odo.does("strike-off", "proficiencies", 2))
    saved(odo.does("add-proficiency", proficiency="Juggling"))
    assert "DEX 2 dice, on 1–2" in odo.page


def test_a_stale_page_is_told_that_an_item_has_gone(odo):
    saved(odo.does("strike-off", "items", 1))
    with nothing_changes():
        for route in ("strike", "attack", "item"):
            assert "no longer on the sheet" in refusal(odo.does(route, 1, dodge=0))


def test_casting_empties_the_slot(odo):
    odo.does("add-slot")
    odo.does("slot", 1, spell="Slow Rain")
    assert "Odo casts Slow Rain" in saved(odo.does("cast", 1))
    assert "slot is empty" in refusal(odo.does("cast", 1))


def test_a_level_and_a_lesson_are_each_taken_once(odo):
    odo.given(levels_due=1, lessons_due=1)
    assert "Strength 3 → 4" in saved(odo.does("level-up", stat="strength", dice="4"))
    saved(odo.does("lesson", lesson="slot"))
    assert (odo.sheet.health, len(odo.sheet.slots)) == (6, 1)
    with nothing_changes():
        assert "no level to take" in refusal(odo.does("level-up"))
        assert "nothing more to learn" in refusal(odo.does("lesson", proficiency="Lifting"))


def test_what_is_typed_stays_text(odo, gm):
    markup = "<b x>"
    odo.does("details", profession=markup, looks=markup)
    odo.does("item", 1, name=markup, note=markup)
    odo.does("afflict", name=markup)
    odo.does("add-proficiency", proficiency=markup)
    odo.does("tap", stat="strength", proficiency=3)
    gm.submit("mazerats:expedition", odo.table.slug, weather=markup)
    pages = [gm.open(route, odo.slug) for route in ("sheet", "print-sheet")]
    pages += [gm.open(route, odo.table.slug) for route in ("party", "print-party")]
    pages += [gm.get(f"mazerats:{route}", odo.slug, 1) for route in ("attack", "item")]
    for page in pages:
        assert "&lt;b x&gt;" in page.text
        assert markup not in page.text


def test_everything_has_its_drawing():
    sprites = (Path(__file__).parents[3] / "static/mazerats/drawings.svg").read_text()
    wanted = {*Kind, *drawings.HAZARDS.values(), *drawings.RESTS.values(), *drawings.BY_WORD}
    assert wanted | set(map(drawings.of_ware, WARES)) <= set(re.findall(r'id="(.+?)"', sprites))


def test_a_stale_page_cannot_reach_what_took_the_place_of_an_item(odo):
    saved(odo.does("strike-off", "items", 1))
    saved(odo.does("buy", ware="heavy-armour", found="on"))
    with nothing_changes():
        assert "no longer on the sheet" in refusal(odo.does("strike-off", "items", 1))


def test_renaming_a_weapon_keeps_a_change_of_hands_made_meanwhile(odo):
    stale = filled(odo.person.get("mazerats:item", odo.slug, 1))
    saved(odo.does("item", 1, parts="left-arm"))
    saved(odo.person.post("mazerats:item", odo.slug, 1, **stale | {"name": "Shears"}))
    assert (odo.sheet.items[0].name, odo.sheet.items[0].parts) == ("Shears", ("left-arm",))


def test_the_first_part_to_be_ticked_outlives_an_error(odo):
    refused = odo.does("proficiency", 1, name="", parts="head")
    saved(odo.person.post("mazerats:proficiency", odo.slug, 1, **filled(refused) | {"name": "Law"}))
    assert odo.sheet.proficiencies[0].parts == ("head",)
