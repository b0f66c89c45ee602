import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.merging import merge
from tests.reading import refusal, saved
from tests.rules.seeded import seeded
from tests.stored import last_entry, nothing_changes


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("a|b|c", "A|b|c", "a|b|C", "A|b|C"),
        ("a|b|c", "a|mine|c", "a|theirs|c", "a|theirs|mine|c"),
        ("a|b|c", "a|c", "a|B|c", "a|B|c"),
        ("a|b|c", "b|c", "a|b|c|d", "b|c|d"),
        ("a", "a|same|mine", "a|same", "a|same|mine"),
        ("a", "a|again", "a|again", "a|again"),
        ("a|b", "", "a|b", ""),
        ("", "Debts|5p|Loot|10p", "Bribes|10p|Fees|5p", "Bribes|10p|Fees|5p|Debts|5p|Loot|10p"),
        ("", "top|mine|end", "top|theirs|end", "top|theirs|mine|end"),
    ],
)
def test_two_edits_are_merged_by_line(base, mine, theirs, merged):
    """Pitfall 6."""
    base, mine, theirs = (text.replace("|", "\n") for text in (base, mine, theirs))
    assert merge(base, mine, theirs).replace("\n", "|") == merged


@seeded(300)
@given(*[st.lists(st.sampled_from(["", *"abcdefg"]), min_size=1, max_size=7)] * 3)
def test_no_new_line_is_lost_and_none_is_made_up(base, mine, theirs):
    """Pitfall 6."""
    merged = set(merge(*("\n".join(lines) for lines in (base, mine, theirs))).split("\n"))
    assert {*mine, *theirs} - set(base) <= merged <= {*base, *mine, *theirs, ""}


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
