import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.outcomes import Refusal
from rules.typed_text import isolated, plain_name


@pytest.mark.parametrize("text", ["Sorrel", "Żaneta", "ねずみ", "🐭\u200d🔥"])
def test_left_to_right_text_is_left_alone(text):
    assert isolated(text) == plain_name(text) == text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("עכבר 2", "\u2068עכבר 2\u2069"),
        ("Bob\u202e", "\u2068Bob\u2069"),
        ("\u2069\u202eBob", "\u2068Bob\u2069"),
        ("فأر\nBob", "\u2068فأر\u2069\n\u2068Bob\u2069"),
    ],
)
def test_text_that_could_reorder_a_line_is_isolated(typed, shown):
    assert isolated(typed) == shown


@settings(derandomize=True, max_examples=200)
@given(st.text("aע1 \n\u202e\u202c\u2066\u2068\u2069"))
def test_isolating_twice_is_isolating_once(text):
    assert isolated(isolated(text)) == isolated(text)
    assert "\u202e" not in isolated(text)


def test_a_refusal_isolates_the_names_in_it():
    assert str(Refusal("עכבר קטן: 3 pips\u202e short")) == "\u2068עכבר קטן\u2069: 3 pips short"


@pytest.mark.parametrize(
    "typed", ["\u200b", "\u3164", "\u2800 \u2800", "\u200d\ufe0f", "\u202e", "\x1b", "\u0301"]
)
def test_a_name_that_cannot_be_seen_is_no_name(typed):
    assert plain_name(typed) == ""


def test_a_name_loses_its_control_characters():
    assert plain_name(" Ro\u200bbin\x1b\n\u202eHood ") == "Robin Hood"
