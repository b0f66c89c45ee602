from rules.hm.mouse import Drive
from rules.hm.stats import Skill
from tests.support.files.campaigns import every_page
from tests.support.reading import errors, filled, saved, words
from tests.support.stored import nothing_changes

MARKUP = "<b x>"


def test_advancement_is_an_edit_that_the_log_tells(table):
    saved(table.player.submit("hm:stat", table.teasel, "athletics", melee=2, focus_melee="Axes"))
    mouse = table.mouse()
    assert (mouse.skill(Skill.MELEE), mouse.specialisations) == (2, {Skill.MELEE: "Axes"})
    assert "Melee 1 → 2" in words(table.gm.open("party", table.slug))


def test_determination_cannot_be_edited_away(table):
    with nothing_changes():
        reply = table.player.submit("hm:stat", table.teasel, "determination", determination=0)
    assert "at least 1" in errors(reply)["determination"]


def test_more_drive_is_gained_without_forgetting_a_tap_made_meanwhile(table):
    opened = filled(table.gm.get("hm:drives", table.teasel))
    saved(table.player.submit("hm:attempt", table.teasel, drive=0))
    saved(table.gm.post("hm:drives", table.teasel, **opened | {"topic_1": "", "points_0": 4}))
    assert table.mouse().drives == (Drive("Find my brother", 4, tapped=1),)


def test_an_edit_of_winters_outlives_its_preview(table):
    previewed = table.player.submit("hm:winters", table.teasel, age=5, preview=1)
    saved(table.player.post("hm:winters", table.teasel, **filled(previewed) | {"winter_4": "Mill"}))
    assert table.mouse().winters == ("The Fallows", "", "The Fallows", "Fashar", "Mill")


def test_what_is_written_stays_text(table):
    gm, teasel = table.gm, table.teasel
    saved(gm.submit("hm:details", teasel, calling=MARKUP))
    saved(gm.submit("hm:stat", teasel, "athletics", focus_melee=MARKUP))
    saved(gm.submit("hm:drives", teasel, topic_0=MARKUP))
    saved(gm.submit("hm:winter", teasel, place=MARKUP))
    saved(gm.submit("hm:add-foe", table.slug, name=MARKUP))
    pages = [every_page(gm), *(gm.get(name, teasel).text for name in ("hm:attempt", "hm:face"))]
    saved(gm.submit("hm:face", teasel, drive=0, specialised="on"))
    pages += [every_page(gm), gm.open("print-sheet", teasel).text]
    pages += [gm.open("print-party", table.slug).text]
    for page in pages:
        assert "&lt;b x&gt;" in page
        assert MARKUP not in page
