"""Text as a search compares it. static/mausritter/folding.js does the same for filters."""

import re
import unicodedata

from anyascii import anyascii

_QUOTES = re.compile(
    "[\"'`\xab\xb4\xbb\u02b9-\u02bf\u2018-\u201f\u2032-\u2037\u2039\u203a\uff02\uff07]"
)
# Accents, the vowel points of Hebrew and Arabic, and what cannot be seen.
_MARKS = re.compile(
    "[\xad\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u065f\u0670"
    "\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
)
_DASHES = re.compile("[\u2010-\u2015\u2212]")
# Other scripts stay as they are: spelled in Latin letters, different words would match.
_LATIN = re.compile("[\xdf-\u02af\u1e00-\u1eff]")


def fold(text: str) -> str:
    """Without case, quotation marks, accents or strokes, and with one kind of dash."""
    letters = unicodedata.normalize("NFKD", _QUOTES.sub("", text)).casefold()
    letters = _DASHES.sub("-", _MARKS.sub("", letters))
    return _LATIN.sub(lambda letter: anyascii(letter[0]).lower(), letters)
