import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.journal.markdown import MOST_CELLS, escape, plain, render
from campaigns.journal.models import PAGE_LENGTH
from tests.support.dice import seeded


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("# Owls", "<h2>Owls</h2>"),
        ("Owls\n===", "<h2>Owls</h2>"),
        ("###### Owls", "<h6>Owls</h6>"),
        ("~~5p~~", "<s>5p</s>"),
        ("one\ntwo", "one<br>\ntwo"),
        ("|Pips|\n|-:|\n|5|", '<td class="right">5</td>'),
        ("<b onclick=x>", "&lt;b onclick=x&gt;"),
        ("[a](https://a.example)", 'href="https://a.example" rel="nofollow noopener noreferrer"'),
        ("<mouse@a.example>", 'href="mailto:mouse@a.example"'),
        ("[map](/c/oak/map/)", 'href="/c/oak/map/"'),
        ("![owl](https://a.example/owl.png)", '!<a href="https://a.example/owl.png"'),
    ],
)
def test_what_markdown_becomes(text, shown):
    assert shown in render(text)


@pytest.mark.parametrize(
    "address",
    ["javascript:a", "JaVa&#83;cript:a", "data:image/png;base64,a", "steam:run", "//a.example"],
)
def test_any_other_link_stays_text(address):
    assert "<a" not in render(f"[a]({address}) <{address}> ![a]({address})")


def test_short_rows_cannot_be_padded_into_a_huge_table():
    table = "|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 260 + "\n"
    assert 0 < render(table * 10).count("<td") <= MOST_CELLS


def test_one_long_address_cannot_be_repeated_into_a_huge_page():
    text = f"[a]: https://a.example/{'a' * 9000}\n\n" + "[a] " * 2500
    assert len(render(text)) < PAGE_LENGTH


def test_nothing_is_lost_in_or_after_a_very_deep_list():
    shown = render("".join(f"{'  ' * depth}- item\n" for depth in range(30)) + "\nafter")
    assert shown.count("item") == 30
    assert shown.endswith("<p>after</p>\n")


@seeded(300)
@given(st.lists(st.sampled_from([*"\\`*_[]()<>&~|#+-=!.:1a \n", "&amp;", "http://a"]), min_size=1))
def test_an_escaped_line_reads_as_itself(parts):
    line = " ".join("".join(parts).split())
    item = str(render(f"- {escape(''.join(parts))}"))
    inside = item.removeprefix("<ul>\n<li>").removesuffix("</li>\n</ul>\n")
    assert "<" not in inside
    assert html.unescape(inside) == line


def test_plain_words_leave_the_marks_out():
    text = "# Debts\n- **5p** to [Rue](https://a.example)\n\n| a | b |\n|---|---|\n> 2\\*3"
    assert plain(text) == "Debts: 5p to Rue · a b · 2*3"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# Dead\n\n- Dock\n- Rue\n\n# XP\n\n- Burr 5\n", "Dead: Dock · Rue · XP: Burr 5"),
        ("We left.\n\nIt rained\nall day", "We left. It rained all day"),
        ("1. Owl\n2. Cat", "1. Owl · 2. Cat"),
    ],
)
def test_plain_words_keep_headings_and_items_apart(text, words):
    assert plain(text) == words
