import io
import json

import pytest

from wainscot.terminal import Output, Trusted, harmless


def shown(text, encoding="utf-8"):
    output = Output(written := io.BytesIO(), encoding, errors="backslashreplace", newline="")
    output.write(text)
    return written.getvalue().decode(encoding)


@pytest.mark.parametrize("code", ["\0", "\a", "\b", "\r", "\x1b", "\x7f", "\x9b", "\u202e"])
def test_a_control_character_is_shown_and_json_stays_json(code):
    assert shown(f"Oak{code}[2J") == f"Oak\\u{ord(code):04x}[2J"
    assert json.loads(harmless(json.dumps(code, ensure_ascii=False))) == code


@pytest.mark.parametrize("text", ["Żaneta\tねずみ\n", "עכבר", "🐭\u200d❄️", Trusted("\x1b[7m")])
def test_ordinary_text_and_our_own_codes_are_left_alone(text):
    assert shown(text) == text
