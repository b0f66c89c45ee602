from sheets.mausritter.gm.lore.models import RollTable
from tests.support.reading import errors, filled, saved, words
from tests.support.stored import last_entry, nothing_changes


def test_a_landmark_is_rerolled_with_real_dice_and_undone(land, gm):
    land.set("5049", terrain="forest", landmark="Sunlit glade", detail="A hive.")
    gm.use_real_dice()

    assert "Hex 5049: 4 Sheer crag" in saved(
        land.do("roll", "5049", part="landmark", dice_earlier="4")
    )
    hex = land["5049"]
    assert (hex.terrain, hex.landmark, hex.difficult, hex.detail) == (
        "forest",
        "Sheer crag",
        True,
        "A hive.",
    )

    land.undo()
    assert land["5049"].landmark == "Sunlit glade"


def test_a_settlement_is_rolled_for_a_detail_that_calls_for_one_and_only_once(land, gm):
    gm.use_real_dice()
    for _ in range(2):
        saved(land.do("roll", "5049", part="detail", dice_earlier="1"))
    assert [(lore.kind, lore.known) for lore in land["5049"].pins] == [("settlement", False)]


def test_rerolling_a_whole_hex_keeps_what_was_written(land):
    land.set("5049", secret="A buried key", note="Nettles")
    saved(land.do("roll", "5049"))
    hex = land["5049"]
    assert "" not in (hex.landmark, hex.detail)
    assert (hex.secret, hex.note) == ("A buried key", "Nettles")


def test_an_edit_writes_only_what_was_changed(land, table, gm):
    land.set("5049", difficult=True)
    opened = filled(gm.get("mausritter:hex-edit", table.slug, "5049"))
    land.set("5049", landmark="Icy spring", difficult=False)

    saved(land.do("edit", "5049", **opened | {"terrain": "river", "secret": "<b>A key</b>"}))

    hex = land["5049"]
    assert (hex.terrain, hex.landmark, hex.difficult) == ("river", "Icy spring", False)
    assert "<b>A key</b>" in words(land.panel(gm, "5049"))


def test_an_edit_of_nothing_is_not_logged(land, table, gm):
    before = last_entry()
    saved(gm.submit("mausritter:hex-edit", table.slug, "5049"))
    assert last_entry() == before


def test_too_long_a_landmark_loses_nothing(land, table, gm):
    with nothing_changes():
        reply = gm.submit(
            "mausritter:hex-edit", table.slug, "5049", landmark="x" * 61, secret="Key"
        )
    assert "at most 60 characters" in errors(reply)["landmark"]
    assert filled(reply)["secret"] == ["Key"]


def test_a_hex_outlasts_its_encounter_table(land, table, gm):
    marsh = land.encounters("Marsh things")
    saved(gm.submit("mausritter:hex-edit", table.slug, "5049", encounters_id=marsh.pk))
    assert "Marsh things" in words(land.panel(gm, "5049"))

    RollTable.objects.all().delete()
    assert land["5049"].table is None
    saved(gm.submit("mausritter:hex-edit", table.slug, "5049", landmark="Icy spring"))

    marsh.save()
    assert land["5049"].table == marsh


def test_two_players_who_write_at_once_both_keep_their_words(land, table, player, fellow):
    land.set("5050", note="Home")
    for person, note in [(player, "Home\nGood berries"), (fellow, "Mind the cat\nHome")]:
        saved(person.post("mausritter:hex-note", table.slug, "5050", base="Home", note=note))
    assert land["5050"].note == "Mind the cat\nHome\nGood berries"


def test_notes_that_are_too_long_together_are_refused(land, table, player):
    land.set("5050", note="x" * 1500)
    reply = player.post("mausritter:hex-note", table.slug, "5050", base="", note="y" * 1500)
    assert "over 2,000 characters" in errors(reply)["note"]


def test_a_player_undoes_a_note_whatever_the_gm_has_done_in_secret(land, table, gm, player):
    player.submit("mausritter:hex-note", table.slug, "5050", note="Oops")
    noted = last_entry()
    gm.submit("mausritter:hex-edit", table.slug, "5050", secret="A buried key")

    saved(player.post("undo", table.slug, noted.pk))
    assert (land["5050"].note, land["5050"].secret) == ("", "A buried key")
