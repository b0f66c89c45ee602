import pytest

from sheets.mausritter.gm.lore import tables
from sheets.mausritter.gm.lore.models import RollTable
from tests.support.cast import Person
from tests.support.files.campaigns import exported, upload
from tests.support.reading import errors, filled, refusal, saved, words
from tests.support.stored import last_entry, nothing_changes

SIX = "Ant\nBee\nCat\nDog\nEel\nFox"


def roll_on(gm, table, face):
    gm.use_real_dice()
    return gm.post("mausritter:roll-on-table", table.campaign.slug, table.pk, dice_earlier=face)


def test_a_pasted_table_is_kept_a_face_at_a_time_and_shown_in_ranges(table, gm, write):
    smells = write("1-3 Damp\r\n\r\n4. Cat\r\n")
    assert smells.entries == ["Damp", "Damp", "Damp", "Cat"]
    assert "Roll d4 1–3 Damp 4 Cat" in words(gm.open("mausritter:tables", table.slug))
    form = filled(gm.get("mausritter:edit-table", table.slug, smells.pk))
    assert form["entries"] == ["1–3. Damp\n4. Cat"]


def test_a_bad_list_is_refused_and_comes_back_as_typed(table, gm):
    with nothing_changes():
        reply = gm.submit("mausritter:new-table", table.slug, name="Smells", entries="6-1. Damp")
    assert errors(reply) == {"entries": "The range 6-1 runs backwards."}
    assert filled(reply)["entries"] == ["6-1. Damp"]


@pytest.mark.parametrize(
    ("kind", "face", "result"),
    [
        ("rumours", 3, "3 Cat (true)"),
        ("rumours", 4, "4 Dog (partly true)"),
        ("rumours", 6, "6 Fox (false)"),
        ("encounters", 5, "5 Eel (uncommon)"),
    ],
)
def test_a_roll_is_secret_and_says_what_its_face_means(gm, write, kind, face, result):
    assert result in saved(roll_on(gm, write(SIX, kind), face))
    assert last_entry().secret


def test_rumours_are_true_or_false_only_when_there_are_six(gm, write):
    assert "true" not in saved(roll_on(gm, write("Ant\nBee", "rumours"), 1))


def test_telling_gives_away_the_words_and_nothing_else(table, gm, player, write):
    rumours = write(SIX, "rumours", "Lies about the mill")
    gm.submit("mausritter:tell-entry", table.slug, rumours.pk, 6)
    seen = words(player.catch_up(table.slug))
    assert "Word goes round: Fox" in seen
    assert "false" not in seen
    assert "Lies" not in seen


def test_a_face_that_the_die_lacks_is_not_found(table, gm, write):
    assert gm.get("mausritter:tell-entry", table.slug, write(SIX).pk, 7).status_code == 404


def test_a_roll_past_the_end_of_an_undone_edit_does_not_spoil_the_export(table, gm, write, undo):
    smells = write("Damp\nCat")
    gm.submit("mausritter:edit-table", table.slug, smells.pk, entries=SIX)
    edited = last_entry()
    roll_on(gm, smells, 6)
    saved(undo(edited))

    upload(heir := Person(), exported(gm))

    assert RollTable.objects.get(campaign=heir.seat.campaign).entries == ["Damp", "Cat"]


def test_an_edit_can_be_undone_even_after_a_roll(table, gm, write, undo):
    smells = write(SIX)
    gm.submit("mausritter:edit-table", table.slug, smells.pk, name="Pongs", entries="Damp\nCat")
    edited = last_entry()
    roll_on(gm, smells, 2)
    assert RollTable.objects.values_list("name", "last_face").get() == ("Pongs", 2)
    saved(undo(edited))
    assert RollTable.objects.values_list("name", "entries").get() == ("Smells", SIX.split())


@pytest.mark.parametrize("kind", ["rumours", "encounters"])
def test_a_starter_table_is_rolled_up_and_rerolled_an_entry_at_a_time(table, gm, kind):
    gm.post("mausritter:starter-table", table.slug, kind=kind)
    before = RollTable.objects.get(kind=kind)
    gm.post("mausritter:reroll-entry", table.slug, before.pk, 4)
    pairs = zip(before.entries, RollTable.objects.get().entries, strict=True)
    assert [old == new for old, new in pairs] == [True, True, True, False, True, True]


def test_the_dice_cannot_write_entries_for_any_other_table(table, gm, write):
    reply = gm.post("mausritter:reroll-entry", table.slug, write(SIX).pk, 1)
    assert "Only a table of six" in refusal(reply)


def test_the_page_says_which_table_the_clock_uses(table, gm, site, write):
    assert "will use your first" in words(gm.open("mausritter:tables", table.slug))
    write(SIX, "encounters", "Meadow")
    write(SIX, "encounters", "Marsh")
    shown = words(gm.open("mausritter:tables", table.slug))
    assert "Meadow Roll d6 As your first encounter table" in shown
    assert "Marsh Roll d6 common 1 Ant" in shown


def test_there_is_a_limit_to_tables_which_leaves_out_those_of_sites(table, gm, site, monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 1)
    saved(gm.post("mausritter:starter-table", table.slug, kind="rumours"))
    assert "at most 1 " in refusal(gm.post("mausritter:starter-table", table.slug, kind="rumours"))


def test_starter_rumours_are_about_the_campaigns_own_settlements(table, gm, roll):
    home = roll("settlement")
    gm.post("mausritter:starter-table", table.slug, kind="rumours")
    assert {rumour.split()[-1] for rumour in RollTable.objects.get().entries} == {home.name}


def test_a_2d6_table_is_shown_rolled_told_and_edited_as_2d6(table, gm, write):
    weather = write("2d6 Weather\n2 Hail\n3-11 Sun\n12 Frogs")
    assert "Roll 2d6 2 Hail 3–11 Sun 12 Frogs" in words(gm.open("mausritter:tables", table.slug))
    assert "6 6 Frogs" in saved(roll_on(gm, weather, "6 6"))
    assert filled(gm.get("mausritter:tell-entry", table.slug, weather.pk, 12))["text"] == ["Frogs"]
    assert gm.get("mausritter:tell-entry", table.slug, weather.pk, 1).status_code == 404
    form = filled(gm.get("mausritter:edit-table", table.slug, weather.pk))
    assert form["entries"] == ["2d6\n2. Hail\n3–11. Sun\n12. Frogs"]


def test_the_clock_rolls_an_encounter_table_with_its_own_dice(table, gm, write):
    write("2 Owl\n3-12 Ants", "encounters")
    gm.submit("mausritter:whereabouts", table.slug, setting="wild")
    gm.use_real_dice()
    reply = saved(gm.post("mausritter:roll-encounter", table.slug, dice_earlier="1 1 1"))
    assert "1 1 1" in reply
    assert "Owl" in reply


def test_a_d66_is_shown_rolled_told_and_exported_by_tens_and_units(table, gm, write):
    trinkets = write("d66 Trinket\n11-25 Cork\n26 Lens\n31-66 Pin")
    shown = words(gm.open("mausritter:tables", table.slug))
    assert "Roll d66 11–25 Cork 26 Lens 31–66 Pin" in shown
    assert "2 6 Lens" in saved(roll_on(gm, trinkets, "2 6"))
    assert filled(gm.get("mausritter:tell-entry", table.slug, trinkets.pk, 26))["text"] == ["Lens"]
    assert gm.get("mausritter:tell-entry", table.slug, trinkets.pk, 27).status_code == 404
    upload(heir := Person(), exported(gm))
    assert RollTable.objects.get(campaign=heir.seat.campaign).listing == trinkets.listing


def test_the_clock_reads_a_d66_as_tens_and_units(table, gm, write):
    write("11-25 Ants\n26 Owl\n31-66 Ants", "encounters")
    gm.submit("mausritter:whereabouts", table.slug, setting="wild")
    gm.use_real_dice()
    assert "Owl" in saved(gm.post("mausritter:roll-encounter", table.slug, dice_earlier="1 2 6"))


@pytest.mark.parametrize(
    ("entries", "shown"),
    [
        (
            "Finds\n1-3 Cork\n4 Pin",
            "d4, with 2 entries Left out as its heading: Finds 1–3 Cork 4 Pin",
        ),
        ("1-2 Cork\n4 Pin", "This d4 table has no entry for 3."),
        ("", "The table shows here as it is understood, with its die."),
    ],
)
def test_a_table_is_shown_as_understood_before_it_has_a_name(table, gm, entries, shown):
    with nothing_changes():
        reply = gm.post("mausritter:new-table", table.slug, entries=entries, preview=1)
    assert words(reply) == shown


def test_a_first_line_that_may_be_a_title_is_asked_about(table, gm):
    def shown(entries):
        return words(gm.post("mausritter:new-table", table.slug, entries=entries, preview=1))

    assert "Is “Weather” a title?" in shown("Weather\nRain\nSun\nFog\nSnow")
    assert shown("Weather:\nRain\nSun\nFog\nSnow").startswith("d4, with 4 entries Left out")
    assert "a title?" not in shown("Rain\nSun\nFog\nSnow")


def test_renaming_a_table_does_not_read_its_entries_again(table, gm, write):
    smells = write("Damp\nCat")
    RollTable.objects.update(entries=["**Damp**", "Cat"])
    saved(gm.submit("mausritter:edit-table", table.slug, smells.pk, name="Pongs"))
    assert RollTable.objects.get().entries == ["**Damp**", "Cat"]
