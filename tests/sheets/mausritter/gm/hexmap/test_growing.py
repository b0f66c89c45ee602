from rules.mausritter.hexcrawl import grid
from sheets.mausritter.gm.hexmap.models import Hex
from sheets.mausritter.gm.lore.models import Lore
from tests.support.reading import refusal, saved, words
from tests.support.stored import last_entry, nothing_changes, rows


def test_a_rolled_map_has_the_party_in_a_known_settlement(table, gm):
    saved(gm.post("mausritter:map-begin", table.slug))

    home = Hex.objects.get(revealed=True)
    assert (home.label, home.has_party) == ("5050", True)
    assert home.name == Lore.objects.get(known=True).name
    assert Hex.objects.exclude(terrain="blank").exclude(landmark="").count() == 25
    for hex in Hex.objects.all():
        assert hex.pins.filter(kind="settlement").count() == hex.contents.settled


def test_undoing_a_rolled_map_takes_its_settlements_too(table, gm):
    gm.post("mausritter:map-begin", table.slug)
    saved(gm.post("undo", table.slug, last_entry().pk))
    assert not Hex.objects.exists()
    assert not Lore.objects.exists()


def test_before_there_is_a_map_the_page_says_what_to_do(table, gm, player):
    assert "Roll a map" in words(gm.open("mausritter:map", table.slug))
    assert "No map yet" in words(player.open("mausritter:map", table.slug))
    assert (
        refusal(gm.post("mausritter:map-edge", table.slug, side="east")) == "Begin the map first."
    )


def test_a_map_is_begun_once(land, table, gm):
    assert land.hexes.filter(terrain="blank", landmark="").count() == 25
    with nothing_changes():
        assert "already has a map" in refusal(gm.post("mausritter:map-begin", table.slug))


def test_an_edge_is_rolled_and_hidden(land, table, gm):
    reply = gm.post("mausritter:map-edge", table.slug, side="west")

    assert "5 hexes join the map, from 4748 to 4752." in saved(reply)
    assert land.hexes.filter(column=-3, revealed=False).exclude(landmark="").count() == 5


def test_one_hex_is_added_beside_the_map(land):
    saved(land.do("add", "5047", blank="on"))

    assert land["5047"].terrain == "blank"
    assert refusal(land.do("add", "5047")) == "That hex is already on the map."
    assert refusal(land.do("add", "5045")) == "A new hex must touch the map."
    assert land.do("add", "9999").status_code == 404


def test_a_full_map_takes_no_more(land, table, gm, monkeypatch):
    monkeypatch.setattr(grid, "MOST_HEXES", 29)
    with nothing_changes():
        assert "at most 29" in refusal(gm.post("mausritter:map-edge", table.slug, side="east"))


def test_the_beginning_cannot_be_undone_from_under_an_edge(land, table, gm):
    begun = last_entry()
    gm.post("mausritter:map-edge", table.slug, side="east", blank="on")
    assert "Undo that first" in refusal(land.undo(begun))


def test_removing_a_hex_unpins_what_was_there_until_it_is_undone(land):
    land.set("5049", secret="A buried key", note="Nettles")
    kettle = land.pin("5049", "site", "The Old Kettle")
    before = rows(["hexmap", "lore"])

    saved(land.do("remove", "5049"))
    kettle.refresh_from_db()
    assert (land.hexes.count(), kettle.column, kettle.row) == (24, None, None)

    saved(land.undo())
    assert rows(["hexmap", "lore"]) == before


def test_a_removed_hex_cannot_come_back_on_top_of_a_new_one(land):
    land.do("remove", "5049")
    removed = last_entry()
    land.do("add", "5049", blank="on")
    assert "Undo that first" in refusal(land.undo(removed))


def test_the_party_keeps_its_hex(land):
    assert "Move it first" in refusal(land.do("remove", "5050"))
    assert "always see" in refusal(land.do("hide", "5050"))


def test_a_campaign_with_no_room_for_settlements_still_gets_its_map(table, gm, monkeypatch):
    monkeypatch.setattr("sheets.mausritter.gm.lore.writing.MOST_LORE", 0)
    saved(gm.post("mausritter:map-begin", table.slug))
    assert (Hex.objects.count(), Lore.objects.count()) == (25, 0)
