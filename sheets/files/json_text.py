"""From a file as somebody saved it, or text as they pasted it, to JSON that is safe to store."""

import codecs
import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, IncrementalNewlineDecoder
from traceback import clear_frames
from typing import IO, Any, NoReturn

from django.utils.translation import gettext as _

from rules.outcomes import Refusal

MEGABYTE = 1024 * 1024
DEEPEST = 40
# The most that is parsed at once: a character's file, or one record of a campaign's.
LONGEST_VALUE = 32 * MEGABYTE
_MOST_DIGITS = 20

# Parsed and checked, "{}" takes hundreds of times its size. Our fullest records, which are lists
# of cards, have fewer of these marks than this in the longest value.
_MOST_MARKS = {"{": 110_000, "[": 220_000, ",": 2_000_000}
# A key costs little only when it is one that came before.
_MOST_KEYS = 10_000
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TO_NEXT_MARK = re.compile(
    rf'(?:\s*+(?P<key>{_STRING})\s*+:)?+(?:[^"{{}}\[\],]++|{_STRING})*+(?P<mark>[{{}}\[\],])', re.S
)

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0|MM\0\*", re.S)
_ARCHIVE = re.compile(rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!")
_OPENING = re.compile(r"\s*[{\[]")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
# What is left when a file stops inside a word, a number or an escape.
_STUMP = re.compile(r"\s*+[\\\w.+-]{0,11}\s*+")


def check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        limit = f"{most_bytes / MEGABYTE:.3g}"
        raise Refusal(_("This file is too large: the limit is %(limit)s MB.") % {"limit": limit})


def read_text(data: bytes | str, *, most_bytes: int) -> str:
    check_size(len(data), most_bytes)
    file = BytesIO(data if isinstance(data, bytes) else data.encode(errors="surrogatepass"))
    text = "".join(text_of(file))
    if not text or text.isspace():
        raise empty()
    return text


def text_of(file: IO[bytes]) -> Iterator[str]:
    """Decode a piece at a time. Only Unicode: guessing at an older encoding would garble names."""
    data = file.read(MEGABYTE)
    _refuse_other_kinds(data)
    encoding = json.detect_encoding(data)
    # It is never told of the end: a file that stops inside a letter is then found to be cut off.
    decoder = IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(encoding)("surrogatepass"), translate=True
    )
    line = 1
    while data:
        try:
            text = decoder.decode(data).replace("\0", "")
        except UnicodeDecodeError as error:
            message = _("This file is not in UTF-8 at line %(line)s. Save it as UTF-8 again.")
            line += error.object.count(b"\n", 0, error.start)
            raise Refusal(message % {"line": line}) from None
        if line == 1 and _CONTROL.search(text, 0, 1000):
            raise Refusal(_("This is not a text file."))
        yield text
        line += text.count("\n")
        data = file.read(MEGABYTE)


@contextmanager
def freeing_memory() -> Iterator[None]:
    """Frees what was parsed when a refusal is raised.

    A form holds on to its refusal, whose traceback would keep it all until garbage collection.
    """
    try:
        yield
    except Refusal as refusal:
        clear_frames(refusal.__traceback__)
        refusal.__context__ = refusal.__cause__ = None
        raise


def parse_json(text: str) -> Any:
    Tally().reaches_the_end(text)
    try:
        return cleaned(DECODER.decode(text))
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        if not _OPENING.match(text):
            raise not_json() from None
        raise cut_off() if stops_short(error) else damaged_at(error.lineno, error.colno) from None


class Tally:
    """Scans a value before it is parsed, and refuses one that would fill the memory."""

    def __init__(self, *, any_length: bool = False) -> None:
        self._any_length = any_length
        self._marks: Counter[str] = Counter()
        self._keys: set[int] = set()
        self._at = self._depth = 0

    def reaches_the_end(self, text: str) -> bool:
        """Whether the text holds the whole of its first value. Ask again with more text."""
        room = max(len(text) / LONGEST_VALUE, 1) if self._any_length else 1
        while found := _TO_NEXT_MARK.match(text, self._at):
            if found["key"] and not self._depth:
                # The value is a section's name, and what follows is no part of it.
                return True
            mark, self._at = found["mark"], found.end()
            self._keys.add(hash(found["key"]))
            if len(self._keys) > _MOST_KEYS:
                raise too_crowded()
            self._depth += (mark in "{[") - (mark in "}]")
            if self._depth <= 0:
                return True
            if self._depth > DEEPEST:
                raise too_deep()
            if mark in _MOST_MARKS:
                self._marks[mark] += 1
                if self._marks[mark] > room * _MOST_MARKS[mark]:
                    raise too_crowded()
        if len(text) > room * LONGEST_VALUE + 1:
            raise too_crowded()
        return False


def cleaned(value: Any, levels: int = DEEPEST) -> Any:
    """Remove the characters that a database would refuse, in place since a value can be large."""
    if isinstance(value, str):
        text = value.replace("\0", "")
        return text if text.isascii() else _HALF_A_CHARACTER.sub("\ufffd", text)
    if not isinstance(value, dict | list):
        return value
    if not levels:
        raise too_deep()
    if isinstance(value, list):
        for index, each in enumerate(value):
            value[index] = cleaned(each, levels - 1)
        return value
    for key in list(value):
        if (clean := cleaned(key)) != key:
            value[clean] = value.pop(key)
        value[clean] = cleaned(value[clean], levels - 1)
    return value


def stops_short(error: json.JSONDecodeError) -> bool:
    """Whether the error is that the text ends too soon."""
    at_the_end = _STUMP.fullmatch(error.doc, error.pos) and error.msg != "Extra data"
    return bool(at_the_end) or error.msg.startswith("Unterminated")


def empty() -> Refusal:
    return Refusal(_("This file is empty."))


def not_json() -> Refusal:
    return Refusal(_("This is not an exported file: it is not JSON."))


def cut_off() -> Refusal:
    return Refusal(_("This file is cut off before its end. Save or copy the whole of it again."))


def damaged_at(line: int, column: int) -> Refusal:
    message = _("This file is damaged at line %(line)s, column %(column)s.")
    return Refusal(message % {"line": line, "column": column})


def too_deep() -> Refusal:
    return Refusal(_("This file is nested more than %(most)s levels deep.") % {"most": DEEPEST})


def too_crowded() -> Refusal:
    return Refusal(_("This file is damaged: one part of it holds far more than any game does."))


def _refuse_other_kinds(data: bytes) -> None:
    if _PICTURE.match(data):
        raise Refusal(_("This is a picture, not an exported file."))
    if _ARCHIVE.match(data):
        raise Refusal(_("This is a zip or other archive. Unpack it, and choose the file inside."))
    if data.startswith(b"SQLite format 3"):
        raise Refusal(_("This is a database, not an exported file. A host can restore a backup."))
    if data.startswith(b"%PDF"):
        raise Refusal(_("This is a PDF, not an exported file."))


def _whole(digits: str) -> int:
    return int(digits) if len(digits) <= _MOST_DIGITS else _no_number(digits)


def _fraction(digits: str) -> float:
    return number if math.isfinite(number := float(digits)) else _no_number(digits)


def _no_number(written: str) -> NoReturn:
    shown = written if len(written) <= _MOST_DIGITS else f"{written[:_MOST_DIGITS]}…"
    raise Refusal(_("This file holds an impossible number: %(number)s") % {"number": shown})


DECODER = json.JSONDecoder(
    strict=False, parse_int=_whole, parse_float=_fraction, parse_constant=_no_number
)
