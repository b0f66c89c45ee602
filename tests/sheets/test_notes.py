from tests.support.reading import refusal, saved
from tests.support.stored import last_entry, nothing_changes


def test_notes_are_saved_as_typed_and_not_logged(table, player, sorrel):
    entry = last_entry()
    saved(player.post("notes", sorrel.character.slug, part="notes", text="\r\n one\r\ntwo "))
    assert table.again(sorrel).character.notes == "\n one\ntwo "
    assert last_entry() == entry


def test_only_notes_can_be_written_and_only_so_long(player, sorrel):
    slug = sorrel.character.slug
    player.post("notes", slug, part="notes", text="x" * 30_000)
    with nothing_changes():
        assert "valid choice" in refusal(player.post("notes", slug, part="name", text="Dock"))
        assert "too long" in refusal(player.post("notes", slug, part="notes", text="y" * 30_000))


def test_a_repeated_save_does_not_bring_back_what_was_deleted_since(table, gm, player, sorrel):
    slug, first = sorrel.character.slug, {"part": "notes", "text": "Rumour", "action_key": "k1"}
    player.post("notes", slug, **first)
    gm.post("notes", slug, part="notes", base="Rumour", text="Fact", action_key="k2")
    saved(player.post("notes", slug, **first))
    assert table.again(sorrel).character.notes == "Fact"
