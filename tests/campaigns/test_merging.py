import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.merging import merge
from tests.rules.seeded import seeded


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
