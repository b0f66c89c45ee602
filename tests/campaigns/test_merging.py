from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns import merging
from campaigns.merging import merge
from tests.support.dice import seeded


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
    base, mine, theirs = (text.replace("|", "\n") for text in (base, mine, theirs))
    assert merge(base, mine, theirs).replace("\n", "|") == merged


@seeded(300)
@given(*[st.lists(st.sampled_from(["", *"abcdefg"]), min_size=1, max_size=7)] * 3)
def test_no_new_line_is_lost_and_none_is_made_up(base, mine, theirs):
    merged = set(merge(*("\n".join(lines) for lines in (base, mine, theirs))).split("\n"))
    assert {*mine, *theirs} - set(base) <= merged <= {*base, *mine, *theirs, ""}


def test_small_edits_far_apart_in_a_long_note_are_both_kept_in_place():
    middle = "\n".join(map(str, range(5000)))

    merged = merge(f"a\n{middle}\nz", f"mine\n{middle}\nz", f"a\n{middle}\ntheirs")

    assert merged == f"mine\n{middle}\ntheirs"


def test_a_long_rewritten_stretch_is_not_compared_and_loses_nothing():
    base, mine, theirs = ("\n".join(f"{who} {n}" for n in range(2000)) for who in "abc")

    with patch.object(merging, "SequenceMatcher") as compare:
        merged = merge(base, mine, theirs)

    assert not compare.called
    assert merged == f"{theirs}\n{mine}"
