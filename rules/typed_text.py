"""Keeping typed text, right-to-left text above all, from reordering the words round it."""

import re
import unicodedata

_RIGHT_TO_LEFT = (
    "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
# Embeddings, overrides and isolates, which reach past the end of the text that holds them.
_STEERING = "\u202a-\u202e\u2066-\u2069"
_DISTURBING = re.compile(f"[{_RIGHT_TO_LEFT}{_STEERING}]")
_STEERS = re.compile(f"[{_STEERING}]")
_ISOLATED = re.compile(f"\u2068[^{_STEERING}\n]*\u2069")
_LINE = re.compile("[^\n\r\x1c-\x1e\x85\u2029]+")
_RUN = re.compile(f"[{_RIGHT_TO_LEFT}]+(?:[ '\"-]+[{_RIGHT_TO_LEFT}]+)*")
# The joiners are not among them: Persian words and emoji need those.
_UNSEEN = re.compile(f"[\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff{_STEERING}]")
# Letters and signs, by Unicode's account, that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def isolated(text: str) -> str:
    """Wrap text in Unicode isolates if it needs them, to go into one of our sentences."""
    if text.isascii() or not _DISTURBING.search(_ISOLATED.sub("", text)):
        return text
    # An isolate ends with its paragraph.
    return _LINE.sub("\u2068\\g<0>\u2069", _STEERS.sub("", text))


def with_names_isolated(sentence: str) -> str:
    """Isolate each right-to-left run in a sentence that already has names in it."""
    return _RUN.sub("\u2068\\g<0>\u2069", _STEERS.sub("", sentence))


def plain_name(typed: str) -> str:
    """On one line, without control characters. Empty if nothing of it could be seen."""
    name = " ".join(_UNSEEN.sub("", typed).split())
    return name if any(map(_is_visible, name)) else ""


def _is_visible(character: str) -> bool:
    # An unassigned one may be an emoji that is newer than this Python.
    category = unicodedata.category(character)
    return (category[0] in "LNPS" or category in ("Cn", "Co")) and character not in _BLANKS
