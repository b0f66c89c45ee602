from contextlib import suppress
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules import notation
from rules.dice import RandomDice
from rules.outcomes import Refusal
from tests.rules.scripting import scripted
from tests.rules.seeded import seeded


def rolled(text, *faces):
    with scripted(*faces) as dice:
        return notation.roll(notation.parse(text), dice, who="Pip").facts


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d20", [17], 17),
        ("2d6+1", [3, 4], 8),
        (" 2D6 - 10 ", [3, 4], -3),
        ("3d6kh2", [1, 5, 6], 11),
        ("3d6k2", [1, 5, 6], 11),
        ("2d20kl1", [14, 3], 3),
        ("d8-d4+2+3", [8, 3], 10),
        ("-d6", [2], -2),
        ("d66", [3, 5], 35),
        ("2d66", [1, 2, 6, 6], 78),
    ],
)
def test_a_formula_totals_its_dice(text, faces, total):
    assert rolled(text, *faces)["total"] == total


def test_the_record_shows_every_face_and_which_counted():
    facts = rolled("3D6KH2 + 1", 5, 1, 6)
    assert facts["formula"] == "3d6kh2+1"
    assert facts["pools"] == [{"sign": 1, "sides": 6, "faces": (5, 1, 6), "kept": [0, 2]}]


@pytest.mark.parametrize("text", ["", "d", "12", "1+2", "dad", "2d6+", "2 d6", "d6 damage", "d٦"])
def test_ordinary_talk_is_not_dice(text):
    assert not notation.is_formula(text)
    with pytest.raises(Refusal, match="Write dice like"):
        notation.parse(text)


@pytest.mark.parametrize("text", ["40d6", "d2", "d1000", "d6+10000", "+".join(["d6"] * 10)])
def test_a_roll_at_a_limit_is_allowed(text):
    assert notation.parse(text).text == text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0d6", "at least one die"),
        ("41d6", "at most 40 dice"),
        ("20d6+21d4", "at most 40 dice"),
        ("d1", "from 2 to 1,000 sides"),
        ("d1001", "from 2 to 1,000 sides"),
        ("2d6kh3", "cannot keep 3 of 2"),
        ("2d6kh0", "cannot keep 0 of 2"),
        ("d6-10001", "at most 10,000"),
        ("+".join(["d6"] * 11), "too long"),
    ],
)
def test_a_roll_past_a_limit_is_refused_with_the_limit(text, reason):
    assert notation.is_formula(text)
    with pytest.raises(Refusal, match=reason):
        notation.parse(text)


NEARLY_DICE = st.lists(
    st.sampled_from(["d", "D", "d6", "d66", "k", "kh", "kl", "+", "-", " ", "\n", "0", "2", "999"])
).map("".join)


@seeded(500)
@given(st.text() | NEARLY_DICE)
@example("d" + "9" * 5000)
@example("2d6\N{KELVIN SIGN}1")
@example("d6\N{NO-BREAK SPACE}+\x1c1")
def test_any_text_is_either_rolled_or_refused(text):
    with suppress(Refusal):
        notation.roll(notation.parse(text), RandomDice(Random(1)), who="Pip")
