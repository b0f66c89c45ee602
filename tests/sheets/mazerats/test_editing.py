import re
from pathlib import Path

from rules.mazerats.gear import Kind
from rules.mazerats.market import WARES
from sheets.mazerats import drawings
from tests.support.reading import errors, filled, refusal, saved
from tests.support.stored import nothing_changes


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


def test_renaming_a_weapon_keeps_a_change_of_hands_made_meanwhile(odo):
    stale = filled(odo.person.get("mazerats:item", odo.slug, 1))
    saved(odo.does("item", 1, parts="left-arm"))
    saved(odo.person.post("mazerats:item", odo.slug, 1, **stale | {"name": "Shears"}))
    assert (odo.sheet.items[0].name, odo.sheet.items[0].parts) == ("Shears", ("left-arm",))


def test_the_first_part_to_be_ticked_outlives_an_error(odo):
    refused = odo.does("proficiency", 1, name="", parts="head")
    saved(odo.person.post("mazerats:proficiency", odo.slug, 1, **filled(refused) | {"name": "Law"}))
    assert odo.sheet.proficiencies[0].parts == ("head",)
