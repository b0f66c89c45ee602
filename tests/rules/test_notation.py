from contextlib import suppress
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules import notation
from rules.dice import RandomDice
from rules.outcomes import Refusal
from tests.support.dice import scripted, seeded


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
        ("2d6 − 1", [3, 4], 6),
        ("2d6 – 1", [3, 4], 6),
        ("2 d6 plus 1", [3, 4], 8),
        ("\uff12\uff44\uff16\uff0b\uff11", [3, 4], 8),
        ("[[2d6]]", [3, 4], 7),
        ("d%", [73], 73),
        ("d00", [100], 100),
        ("3d6 kh2", [1, 5, 6], 11),
        ("3d6 kh 2 + 1", [1, 5, 6], 12),
        ("2d20kl", [14, 3], 3),
        ("2d20h+3", [14, 3], 17),
        *((f"4d6{drop}", [3, 1, 5, 6], 14) for drop in ("d1", " d1", "dl1", " dl", "pl1")),
        *((f"4d6 {words}", [3, 1, 5, 6], 14) for words in ("drop the lowest", "keep 3 highest")),
        ("4d6dh1", [3, 1, 5, 6], 9),
        ("4d6 keep lowest 2", [3, 1, 5, 6], 4),
        *((f"d6{times}100", [3], 300) for times in ("x", " x ", "*", " × ", " times ")),
        ("d6 x 1,000", [3], 3000),
        ("10 * d6 + 5", [3], 35),
        ("5 + d6 * 10", [3], 35),
        ("(2d6 + 1) x 10", [3, 4], 80),
        ("20 - (d6 - d4)", [5, 1], 16),
        ("d6/2", [5], 2),
        ("2d6!+1", [6, 2, 6, 3], 18),
    ],
)
def test_a_formula_totals_its_dice(text, faces, total):
    assert rolled(text, *faces)["total"] == total


def test_the_record_shows_every_face_and_which_counted():
    facts = rolled("3D6KH2 + 1", 5, 1, 6)
    assert facts["formula"] == "3d6kh2+1"
    assert facts["pools"] == [{"sign": 1, "sides": 6, "faces": [5, 1, 6], "kept": [0, 2]}]


@pytest.mark.parametrize("text", ["", "d", "12", "1+2", "dad", "2d6+", "d6/0", "d6 damage", "d٦"])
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
    st.sampled_from([*"dDk+-x/()!#[], \n02", "d6", "d66", "kh", "kl", " drop ", "999"])
).map("".join)


@seeded(500)
@given(st.text() | NEARLY_DICE)
@example("d" + "9" * 5000)
@example("2d6\N{KELVIN SIGN}1")
@example("d6\N{NO-BREAK SPACE}+\x1c1")
def test_any_text_is_either_rolled_or_refused(text):
    with suppress(Refusal):
        for formula in notation.parse_request(text).formulas:
            assert notation.parse(formula.text).text == formula.text
            notation.roll(formula, RandomDice(Random(1)), who="Pip")


@pytest.mark.parametrize(
    ("text", "formulas", "purpose"),
    [
        ("d6 x 100 pips", ["d6×100"], "pips"),
        ("d6x10p", ["d6×10"], "p"),
        ("d6 ✕ 10", ["d6×10"], ""),
        ("d6 xp", ["d6"], "xp"),
        ("2d6 + 1 for luck", ["2d6+1"], "for luck"),
        ("d6 d8", ["d6", "d8"], ""),
        ("d6, 2d8+1 and d4 damage", ["d6", "2d8+1", "d4"], "damage"),
        ("2#4d6d1", ["4d6kh3", "4d6kh3"], ""),
        ("2d6[fire]+1", ["2d6+1"], "fire"),
        ("d20 # 2d6 pips — or not", ["d20"], "2d6 pips — or not"),
        ("d20 vs 12", ["d20"], "vs 12"),
        ("2d6 kindling", ["2d6"], "kindling"),
        ("2d20kl1 with advantage", ["2d20kl1"], "with advantage"),
    ],
)
def test_a_request_has_rolls_and_a_purpose(text, formulas, purpose):
    request = notation.parse_request(text)
    assert ([each.text for each in request.formulas], request.purpose) == (formulas, purpose)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("4d6r1", "“r1”"),
        ("4d6 r1", "“r1”"),
        ("5d6>=4", "“>=4”"),
        ("d20 <= 12", "“<= 12”"),
        ("d6/d8", "“/d8”"),
        ("d6 x 1.5", "“.5”"),
        ("d6 100", "“100”"),
        ("2d6 +", r"“\+”"),
        ("d20 + STR", r"“\+ STR”"),
        ("d20 STR +2", r"“\+2”"),
        ("d20 to hit, d6 damage", "“d6 damage”"),
        ("d6 damage minus 1", "“minus 1”"),
        ("d6 pips times 10", "“times 10”"),
        ("d6 pips / 2", "“/ 2”"),
        ("d6 halved", "“halved”"),
        ("d6 ± 1", "“± 1”"),
        ("4d6-L", "“-L”"),
        ("2d6!kh1", "“kh1”"),
        ("3d6 best 2", "“best 2”"),
        ("d20 adv", "Say which die counts"),
        ("d6d8", "cannot keep 0 of 1"),
        ("41#d6", "at most 40 dice"),
        ("d6x10000x10000x10000", "can come to at most"),
    ],
)
def test_no_part_of_a_roll_is_dropped(text, named):
    with pytest.raises(Refusal, match=named):
        notation.parse_request(text)


def test_exploding_dice_stop_somewhere():
    faces = [2] * (1 + notation.MOST_EXPLOSIONS)
    assert rolled("d2!", *faces)["total"] == sum(faces)
