"""A player's browser is told nothing of what is hidden, nor even that it is there."""

from tests.support.reading import refusal, saved, words
from tests.support.stored import last_entry

MARKER = "XYZZY"


def everything(land, player, *labels):
    slug = land.table.slug
    replies = [player.open("mausritter:map", slug), player.catch_up(slug, "map", "maphead")]
    for label in labels:
        replies += [land.panel(player, label), player.get("mausritter:hex-note", slug, label)]
    return "".join(reply.text for reply in replies)


def test_no_marker_reaches_a_player(land, table, gm, player):
    marsh = land.encounters(MARKER)
    behind = {"detail": MARKER, "secret": MARKER, "encounters_id": marsh.pk}
    saved(gm.submit("mausritter:hex-edit", table.slug, "5150", **behind))
    saved(gm.submit("mausritter:hex-edit", table.slug, "5049", landmark=MARKER, **behind))
    saved(gm.submit("mausritter:hex-note", table.slug, "5049", note=MARKER))
    untold, far = land.pin("5049", "settlement", MARKER), land.pin("5049", "site", MARKER)
    saved(land.do("known", "5049", far.pk, on="true"))
    saved(land.do("pin", "5150", lore=untold.pk))
    gm.submit("mausritter:set-clock", table.slug)
    saved(land.do("travel", "5150"))
    saved(land.do("unpin", "5150", untold.pk))
    saved(land.undo())

    assert MARKER in land.drawing(gm)
    assert MARKER not in everything(land, player, "5150", "5049")


def test_a_hidden_hex_is_the_same_to_a_player_as_no_hex(land, table, player):
    def answers():
        note = player.post("mausritter:hex-note", table.slug, "5049", note="Hello?")
        return land.panel(player, "5049").text, note.status_code, note.text

    hidden = answers()
    saved(land.do("remove", "5049"))
    assert answers() == hidden


def test_the_players_map_and_log_do_not_change_as_the_hidden_one_does(land, table, gm, player):
    def seen():
        return player.catch_up(table.slug, "maphead", "map").text.split("<div id=", 1)[1]

    land.set("5050", terrain="river")
    before = seen()

    gm.post("mausritter:map-edge", table.slug, side="north")
    land.do("remove", "5150")
    land.do("roll", "4950")
    land.do("roll-pin", "5050", kind="site")
    land.set("5049", terrain="river")

    assert seen() == before


def test_a_hex_is_revealed_and_hidden_by_hand(land, player):
    land.set("5248", landmark="Icy spring")

    saved(land.do("reveal", "5248"))
    assert last_entry().events == [
        {"kind": "hex_revealed", "facts": {"place": "Icy spring", "label": "5248"}}
    ]
    assert "Icy spring" in land.drawing(player)
    assert "already see" in refusal(land.do("reveal", "5248"))

    saved(land.do("hide", "5248"))
    assert "5248" not in land.drawing(player)


def test_players_see_a_pin_while_it_is_known(land, player):
    tansy = land.pin("5050", "person", "Old Tansy")

    assert "The party learns of Old Tansy" in saved(land.do("known", "5050", tansy.pk, on="true"))
    assert "Old Tansy" in land.drawing(player)
    assert "Old Tansy" in words(land.panel(player, "5050"))

    saved(land.do("known", "5050", tansy.pk, on="false"))
    assert "Old Tansy" not in land.drawing(player) + land.panel(player, "5050").text
