import json
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from campaigns.live.regions import Audience
from campaigns.models import Campaign, Entry
from sheets.files.characters import MOST_BYTES
from sheets.mausritter.files.storage import describe
from sheets.models import Character
from tests.support.cast import Person
from tests.support.files.characters import (
    SAMPLES,
    assert_legal,
    expected,
    imported,
    json_of,
    read,
    send,
    text_of,
)
from tests.support.stored import rows

HIRELING = text_of("foundry-system/veteran-hireling")


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_sample_imports_to_the_legal_sheet_that_its_preview_showed(table, player, sample):
    before = rows()
    preview = send(player, text_of(sample), table.slug, preview=1)
    assert rows() == before
    assert "Keep this mouse" in preview.text

    member, wanted = imported(table, player, text_of(sample)), expected(sample)

    assert describe(member, Audience.GM) == read(text_of(sample)).record
    assert (member.name, member.character.owner) == (wanted["name"], player.seat)
    assert (member.inventory.pips, member.bank.inventory.pips) == (
        wanted["pips"],
        wanted["bank_pips"],
    )
    for holder in (member, member.bank, *member.followers):
        assert_legal(holder.inventory)
    for each in (member, *member.followers):
        assert player.client.get(each.character.get_absolute_url()).status_code == 200


def test_a_file_from_notepad_with_text_for_xp_and_an_old_condition(table, player):
    mouse = json_of("chippolot/veteran") | {"experience": "1780"}
    mouse["inventory"][6]["name"] = "Mad"
    saved = json.dumps(mouse, indent=2).replace("\n", "\r\n").encode("utf-8-sig")

    member = imported(table, player, saved)
    assert member.mouse.xp == 1780
    assert [each.face.key for each in member.inventory.conditions] == ["drained"]

    before = rows()
    reply = send(player, saved[:900], table.slug)
    assert (reply.status_code, rows()) == (422, before)
    assert "This file is cut off" in reply.text
    assert "Keep this mouse" not in reply.text


def test_a_paste_with_no_table_makes_one_private_campaign_however_often_it_is_sent(db):
    person = Person()
    for _ in range(2):
        person.post("mausritter:import", text=text_of("yar0d/fresh"), action_key="once")
    assert Campaign.objects.get().solo
    assert person.seat.characters.get().name == "Tansy Quillfeather"


def test_an_import_is_logged_and_can_be_undone(table, player):
    member = imported(table, player, text_of("yar0d/veteran"))
    assert "arrives from yar0d" in player.open("party", table.slug).text
    player.post("undo", table.slug, Entry.objects.latest("pk").pk)
    assert table.again(member).character.gone
    assert table.party.with_followers("active") == []


def test_a_hireling_follows_ones_own_mouse_unless_told_not_to(table, player, sorrel, burr):
    preview = send(player, HIRELING, table.slug, preview=1).text
    assert "follows Sorrel" in preview
    assert "Burr" not in preview

    dob = imported(table, player, HIRELING, follows=sorrel.character.slug)
    assert (dob.leader.name, dob.mouse.calling) == ("Sorrel", "hireling")
    assert [each.at for each in dob.inventory.cards] == ["main-paw", "pack-1"]
    assert imported(table, player, HIRELING, follows="nobody").leader is None
    assert send(player, HIRELING, table.slug, follows=burr.character.slug).status_code == 422


def test_a_hireling_can_follow_a_mouse_that_has_no_table(db):
    person = Person()
    assert "nobody here to lead it" in send(person, HIRELING, preview=1).text
    leader = person.roll_solo("Dock")
    send(person, HIRELING, follows=leader.slug)
    assert Character.objects.get(name="Dob Cinderfoot").leader == leader


def test_a_portrait_is_redrawn_and_a_broken_one_is_left_out(table, player):
    Image.new("RGB", (400, 300), "teal").save(png := BytesIO(), "PNG")
    url = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    mouse = json_of("brightsdays/fresh")

    member = imported(table, player, mouse | {"portrait": url})
    picture = Image.open(BytesIO(player.client.get(member.character.picture_url).content))
    assert (picture.format, picture.size) == ("WEBP", (256, 256))

    broken = read(mouse | {"portrait": url[:99]})
    assert broken.adjustments == ["The portrait is left out. That picture is damaged or cut short."]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        pytest.param(b" " * (MOST_BYTES + 1), "the limit is 32 MB", id="large"),
        (b"", "This file is empty"),
        (b'{"name": "package"}', "not a character from any tool"),
        (json_of("chippolot/fresh") | {"inventory": [{"name": "Twig"}] * 501}, "more than 500"),
        (json_of("chippolot/fresh") | {"bankedItemsAndPips": "x" * 50_000}, "50,000 characters"),
        (json_of("chippolot/fresh") | {"notes": "x" * 50_001}, "50,000 characters"),
    ],
)
def test_a_refused_file_names_its_cause_and_creates_nothing(db, given, cause):
    reply = send(Person(), given)
    assert (reply.status_code, Campaign.objects.count()) == (422, 0)
    assert cause in reply.text


def test_a_files_text_stays_text(table, player):
    mouse = json_of("chippolot/fresh") | {"name": "<i>Pip", "coat": "<i>red"}
    mouse["inventory"][0]["name"] = "<i>Torch"
    assert "<i>Pip" not in (preview := send(player, mouse, table.slug, preview=1).text)
    assert "<i>Torch" not in preview
    assert "Coat: &lt;i&gt;red" in preview


def test_import_is_offered_wherever_a_mouse_is_made(table, player):
    for route in ("party", "roster", "mausritter:roll", "mausritter:paper"):
        assert f"/mausritter/c/{table.slug}/import/" in player.open(route, table.slug).text
    for route in ("home", "mausritter:roll", "mausritter:paper"):
        assert "/mausritter/import/" in player.open(route).text


def test_a_campaign_file_is_pointed_to_its_own_page(table, gm):
    file = gm.open("export-campaign", table.slug).getvalue().decode()
    reply = gm.post("mausritter:import", text=file, preview=1)
    assert "a whole campaign, not one character" in reply.text
    assert '<a href="/import-campaign/">' in reply.text
    assert "/import-campaign/" not in gm.post("mausritter:import", text="{}", preview=1).text
