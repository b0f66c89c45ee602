"""The quirks of each tool's files."""

import pytest

from rules.outcomes import Refusal
from tests.support.files.characters import (
    SAMPLES,
    card,
    expected,
    in_order,
    json_of,
    places,
    read,
    text_of,
    uuencoded,
)


def as_text(value):
    if isinstance(value, dict):
        return {key: as_text(each) for key, each in value.items()} | {"unheard-of": None}
    if isinstance(value, list):
        return [as_text(each) for each in value]
    return str(value) if type(value) in (int, float) else value


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_sample_reads_as_expected_however_it_was_saved(sample):
    text = text_of(sample)
    stripped = "\n".join(line.rstrip() for line in text.split("\n"))
    for given in (
        text,
        stripped,
        f"```json\n{text}\n```",
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
    ):
        assert in_order(read(given).as_written()) == expected(sample)


@pytest.mark.parametrize("sample", SAMPLES)
def test_numbers_as_text_and_unknown_keys_change_nothing(sample):
    assert read(as_text(json_of(sample))).record == read(text_of(sample)).record


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_sample_that_is_cut_off_says_so(sample):
    text = text_of(sample).strip()
    for length in range(9, len(text) - 2, 97):
        with pytest.raises(Refusal, match="cut off"):
            read(text[:length])


def test_what_is_not_a_number_is_kept_in_the_notes():
    found = read(
        json_of("chippolot/fresh") | {"pips": "a few", "experience": "1,200", "level": 400}
    )
    assert (found.record.carried.pips, found.record.xp, found.record.level) == (0, 1200, 99)
    assert "Not understood, at pips: a few" in found.record.notes
    assert "The level was 400, and is now 99." in found.adjustments


def test_yar0d_letters_may_straddle_lines_and_cleared_numbers_are_blank():
    mouse = json_of("yar0d/fresh")
    mouse["sheet"] |= {
        "name": "Мышка Ёжикова " * 5,
        "background": "Рудокоп",
        "currentHP": "",
        "xp": None,
        "look": 0,
    }
    record = read(uuencoded(mouse)).record
    assert (record.name, record.background) == (("Мышка Ёжикова " * 5).strip(), "Рудокоп")
    assert (record.scores["hp"].current, record.xp, record.looks.detail) == (3, 0, "")


def test_yar0d_looks_are_rows_of_the_tables_and_a_hirelings_first_slot_is_its_body():
    record = read(text_of("yar0d/veteran")).record
    assert list(record.looks.model_dump().values()) == ["moon", "black", "flecked", "missing-ear"]
    assert places(record.followers[0].carried) == {"Torches": "main-paw", "Rations": "body-1"}
    assert card(record.carried, "Lead coat").armour == 1


def test_yar0d_cards_that_lie_on_each_other_are_spread_out():
    mouse = json_of("yar0d/veteran")
    slots = mouse["inventory"]
    slots["pack1"].insert(0, {"type": "C", "label": "Mad", "clear": "FR"})
    slots["offPaw"] = [{"type": "C", "family": "CU", "label": "Soggy", "clear": "By a fire"}]
    found = read(uuencoded(mouse))
    at = places(found.record.carried)
    assert [at[name] for name in ("Torches", "Spear", "Drained", "Soggy")] == [
        "pack-1",
        "main-paw",
        "overflow",
        "pack-6",
    ]
    assert card(found.record.carried, "Drained").hinders == ("wil",)
    assert "Soggy could not stay in Off paw, and is in Pack 6." in found.adjustments
    assert "What clears Soggy: By a fire" in found.record.notes


def test_yar0d_a_damaged_line_or_a_newer_version_is_named():
    with pytest.raises(Refusal, match="damaged at line 2"):
        read(text_of("yar0d/fresh").replace("\nM", "\nMé", 1))
    with pytest.raises(Refusal, match="newer version of yar0d"):
        read(uuencoded(json_of("yar0d/fresh") | {"version": 2}))


def test_brightsdays_early_files_full_packs_and_warbands():
    mouse = json_of("brightsdays/veteran")
    del mouse["level"]
    mouse["exp"] = "3000"
    mouse["packBack"][""] = {"item": {"title": "Bobbin", "type": "Big utility", "used": "2"}}
    mouse["warband"] = mouse["hirelings"][0] | {"name": "The Burrs"}
    record = read(mouse).record
    assert (record.level, record.xp) == (3, 3000)
    bobbin = card(record.carried, "Bobbin")
    assert (bobbin.shape, bobbin.at, bobbin.marked) == ((2, 2), "overflow", 2)
    assert [(f.name, f.calling, f.wage) for f in record.followers] == [
        ("Mouse-at-arms", "hireling", 10),
        ("The Burrs", "warband", 1000),
    ]


def test_brightsdays_grit_beyond_the_level_and_a_banked_condition():
    mouse = json_of("brightsdays/veteran") | {"level": 2}
    mouse["bank"][2]["item"] = mouse["packBack"]["6"]["item"]
    record = read(mouse).record
    assert (places(record.carried)["Injured"], places(record.carried)["Frightened"]) == (
        "grit",
        "pack-3",
    )
    assert list(places(record.bank)) == ["Bow", "Lantern"]
    assert "A condition in the bank: Exhausted" in record.notes


def test_chippolot_a_new_mouses_gear_is_taken_up_and_packed():
    assert places(read(text_of("chippolot/fresh")).record.carried) == {
        "Needle": "main-paw",
        "Shield & jerkin": "off-paw",
        "Torches": "pack-1",
        "Rations": "pack-2",
        "Cookpots": "pack-3",
    }


def test_chippolot_free_text_is_kept_and_not_made_into_cards():
    record = read(text_of("chippolot/veteran")).record
    assert "Ignored conditions: Frightened\nBanked: 300 pips\nA spare lantern" in record.notes
    assert (record.bank.pips, record.bank.cards) == (0, [])
    assert "Equipment: A shovel and a coil of twine" in record.followers[0].notes


def test_chippolot_turned_cards_cleared_fields_and_the_dead():
    mouse = json_of("chippolot/veteran") | {"alive": False, "will": 0, "maxWill": 0}
    mouse["inventory"] = [mouse["inventory"][3] | {"rotation": 90}]
    mouse["hirelings"][0]["name"] = ""
    record = read(mouse).record
    assert (card(record.carried, "Spear").at, card(record.carried, "Spear").turned) == (
        "pack-1",
        True,
    )
    assert (record.scores["str"].current, record.scores["wil"].current) == (0, 1)
    assert record.followers[0].name == "Hireling"


def foundry_with(name, type_, picture="", at=(10, -150), rotation=0, **body):
    sheet = {"currentX": at[0], "currentY": at[1], "rotation": rotation}
    item = {
        "name": name,
        "type": type_,
        "img": f"icons/Maus-Item-{picture}.png",
        "system": {"sheet": sheet, **body},
    }
    return json_of("foundry-system/fresh") | {"items": [item]}


@pytest.mark.parametrize(
    ("at", "rotation", "where", "slot"),
    [
        ((140, -85), 0, "pack", "pack-2"),
        ((205, -20), -90, "pack", "pack-5"),
        ((270, -20), 0, "pack", "pack-3"),
        ((0, 0), 0, "unplaced", "main-paw"),
        ((900, 40), 0, "unplaced", "main-paw"),
        ((-205, 150), 0, "grit", "pack-1"),
    ],
)
def test_foundry_finds_a_slot_from_pixels(at, rotation, where, slot):
    found = read(foundry_with("Spear", "weapon", "", at, rotation, size={"width": 1, "height": 2}))
    assert found.as_written()["cards"][0]["where"] == where
    assert places(found.record.carried) == {"Spear": slot}


@pytest.mark.parametrize(
    ("name", "type_", "more", "wanted"),
    [
        ("Fackeln", "item", {"picture": "Torches"}, {"name": "Fackeln", "kind": "light-source"}),
        ("Sword (Gran’s)", "weapon", {}, {"name": "Sword (Gran’s)", "key": "sword"}),
        ("Hammer", "item", {}, {"key": "tool-hammer"}),
        ("Grease", "spell", {}, {"key": "spell-grease"}),
        ("Spellbook", "item", {}, {"key": "", "name": "Spellbook"}),
        ("Hireling: Knight", "item", {}, {"key": "", "name": "Hireling: Knight"}),
        (
            "Thorn",
            "weapon",
            {"weapon": {"dmg1": "1d10", "dmg2": "1d8"}},
            {"kind": "medium-weapon", "damage": 8},
        ),
        (
            "Sword",
            "weapon",
            {"tag": "Heavy", "weapon": {"dmg1": "d12"}},
            {"kind": "heavy-weapon", "damage": 12},
        ),
        ("Thimble", "armor", {"armor": {"value": 1}}, {"armour": 1, "shape": (1, 1)}),
        (
            "Sneeze",
            "spell",
            {"description": "<b>Effect:</b> [SUM] &amp; more<br><b>Recharge:</b> Pepper"},
            {"note": "SUM & more", "recharge": "Pepper"},
        ),
    ],
)
def test_a_card_is_known_by_name_or_picture_or_else_made_to_work(name, type_, more, wanted):
    (made,) = read(foundry_with(name, type_, **more)).record.carried.cards
    assert made.model_dump(include=set(wanted)) == wanted


def test_damage_that_no_card_can_show_is_kept_in_the_notes():
    record = read(foundry_with("Flail", "weapon", weapon={"dmg1": "2d4+1"})).record
    assert "The damage of Flail: 2d4+1" in record.notes


def test_foundry_notes_lose_their_html_and_untouched_fields_are_blank():
    mouse = json_of("foundry-data/veteran")
    mouse["data"]["description"] |= {"background": "Description", "coat": "Gestreift"}
    mouse["data"]["notes"] += "<p>Salt &amp; pepper, 2 &lt; 3</p>"
    record = read(mouse).record
    assert record.background == ""
    assert record.notes.startswith(
        "Owes the miller a favour.\n- Cat sleeps at noon\nSalt & pepper, 2 < 3\n"
    )
    assert "Coat: Gestreift" in record.notes


def test_a_foundry_creature_is_not_a_mouse():
    with pytest.raises(Refusal, match="a creature or a store"):
        read(json_of("foundry-system/fresh") | {"type": "creature"})


def test_words_on_a_known_card_or_a_purse_are_not_lost():
    file = json_of("chippolot/fresh")
    file["inventory"] = [
        {"name": "Sword", "type": "weapon", "description": "Sword (+2 against cats)"},
        {"name": "Lucky tin", "type": "pip-purse", "pipValue": 5},
    ]
    record = read(file).record
    assert "against cats" in record.carried.cards[0].note
    assert "Lucky tin" in record.notes


@pytest.mark.parametrize("title", ["Pip purse (250)", "Pip Purse", "purse"])
def test_a_purse_that_is_a_plain_item_is_a_purse_with_no_pips_of_its_own(title):
    file = json_of("brightsdays/fresh")
    file["packBack"]["5"]["item"] = {"title": title, "type": "Utility", "group": "items"}
    carried = read(file).record.carried
    assert (carried.pips, len(carried.cards)) == (6, 5)


@pytest.mark.parametrize(
    "stock",
    [
        {"label": "Item", "family": "CU", "desc": "A custom item.", "customLabel": "Cookpots"},
        {"label": "Improvised", "family": "WI", "desc": "Weapon", "damage": "d6"},
        {"label": "condition", "type": "C", "family": "CU", "desc": "Description"},
    ],
)
def test_a_tools_placeholder_is_no_note(stock):
    file = json_of("yar0d/fresh")
    file["inventory"]["pack6"] = [stock]
    record = read(file).record
    assert stock["desc"] not in record.notes + "".join(it.note for it in record.carried.cards)


def test_what_clears_a_home_made_condition_is_kept():
    file = json_of("chippolot/fresh")
    file["inventory"].append({"name": "Soggy", "type": "condition", "clearInstructions": "A fire"})
    assert "What clears Soggy: A fire" in read(file).record.notes
