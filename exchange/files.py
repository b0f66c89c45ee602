"""From a file as somebody saved it, or text as they pasted it, to JSON that is safe to store."""

import codecs
import json
import math
import re
from typing import Any, NoReturn

from django.utils.translation import gettext as _

from rules.outcomes import Refusal

MEGABYTE = 1024 * 1024
DEEPEST = 40
_MOST_DIGITS = 20

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0|MM\0\*", re.S)
_ARCHIVE = re.compile(rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
# What is left when a file stops inside a word, a number or an escape.
_STUMP = re.compile(r"[\\\w.+-]{0,11}")


def read_json(data: bytes | str, *, most_bytes: int) -> Any:
    return parse_json(read_text(data, most_bytes=most_bytes))


def check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        limit = f"{most_bytes / MEGABYTE:.3g}"
        raise Refusal(_("This file is too large: the limit is %(limit)s MB.") % {"limit": limit})


def read_text(data: bytes | str, *, most_bytes: int) -> str:
    check_size(len(data), most_bytes)
    text = _decode(data) if isinstance(data, bytes) else data
    text = text.replace("\0", "").lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise Refusal(_("This file is empty."))
    if _CONTROL.search(text, 0, 1000):
        raise Refusal(_("This is not a text file."))
    return text


def parse_json(text: str) -> Any:
    try:
        parsed = json.loads(
            text, strict=False, parse_int=_whole, parse_float=_fraction, parse_constant=_no_number
        )
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise _not_json(text, error) from None
    return _cleaned(parsed, DEEPEST)


def cut_off() -> Refusal:
    return Refusal(_("This file is cut off before its end. Save or copy the whole of it again."))


def _decode(data: bytes) -> str:
    if _PICTURE.match(data):
        raise Refusal(_("This is a picture, not an exported file."))
    if _ARCHIVE.match(data):
        raise Refusal(_("This is a zip or other archive. Unpack it, and choose the file inside."))
    if data.startswith(b"%PDF"):
        raise Refusal(_("This is a PDF, not an exported file."))
    encoding = _encoding_of(data)
    try:
        # Not `final`: a file that stops inside a letter is then found to be cut off.
        return codecs.getincrementaldecoder(encoding)("surrogatepass").decode(data)
    except UnicodeError:
        # What Notepad calls ANSI.
        return data.decode("cp1252", "replace")


def _encoding_of(data: bytes) -> str:
    """Every format begins in ASCII, so with no byte order mark the zeros give UTF-16 away."""
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:4:2] == b"\0\0":
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE) or data[0:3:2] == b"\0\0":
        return "utf-16-be"
    return "utf-8"


def _whole(digits: str) -> int:
    return int(digits) if len(digits) <= _MOST_DIGITS else _no_number(digits)


def _fraction(digits: str) -> float:
    return number if math.isfinite(number := float(digits)) else _no_number(digits)


def _no_number(written: str) -> NoReturn:
    shown = written if len(written) <= _MOST_DIGITS else f"{written[:_MOST_DIGITS]}…"
    raise Refusal(_("This file holds an impossible number: %(number)s") % {"number": shown})


def _too_deep() -> Refusal:
    return Refusal(_("This file is nested more than %(most)s levels deep.") % {"most": DEEPEST})


def _not_json(text: str, error: json.JSONDecodeError) -> Refusal:
    if not text.lstrip().startswith(("{", "[")):
        return Refusal(_("This is not an exported file: it is not JSON."))
    stops_short = _STUMP.fullmatch(text[error.pos :].strip()) and error.msg != "Extra data"
    if stops_short or error.msg.startswith("Unterminated"):
        return cut_off()
    message = _("This file is damaged at line %(line)s, column %(column)s.")
    return Refusal(message % {"line": error.lineno, "column": error.colno})


def _cleaned(value: Any, levels: int) -> Any:
    """Without what a database would refuse. It works in place, since a campaign can be large."""
    if isinstance(value, str):
        text = value.replace("\0", "")
        return text if text.isascii() else _HALF_A_CHARACTER.sub("\ufffd", text)
    if not isinstance(value, dict | list):
        return value
    if not levels:
        raise _too_deep()
    if isinstance(value, list):
        value[:] = (_cleaned(each, levels - 1) for each in value)
        return value
    for key in list(value):
        value[_cleaned(key, levels)] = _cleaned(value.pop(key), levels - 1)
    return value
