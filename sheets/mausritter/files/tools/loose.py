"""Reading JSON in which anything may be missing, blank or of the wrong type."""

import html
import re
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from rules.outcomes import Refusal
from rules.typed_text import plain_name

LONGEST_LIST = 500

_NUMBER = re.compile(r"[+-]?(\d{1,3}([, ]\d{3}){1,4}|\d{1,15})(\.\d{1,20})?", re.ASCII)
_BLANKS: tuple[object, ...] = (None, "", "undefined", "null", [], {})
_LINE_END = re.compile(r"<(br|/p|/div|/li|/tr|/h[1-6])\b[^<>]*>", re.I)
_BULLET = re.compile(r"<li\b[^<>]*>", re.I)
_CELL_END = re.compile(r"</t[dh]>", re.I)
_TAG = re.compile(r"</?[a-z!][^<>]*>", re.I)
# Python refuses to read a number of thousands of digits.
_OVERLONG_ENTITY = re.compile(r"&#\d{9,};?")


@dataclass(frozen=True)
class LooseJson:
    """Whatever cannot be read as asked counts as blank, and is kept in `unread` by its path."""

    value: Any
    path: str = ""
    unread: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, key: str) -> "LooseJson":
        return self._inner(self._as(dict, {}).get(key), f"{self.path}.{key}".lstrip("."))

    def __bool__(self) -> bool:
        return (self.value.strip() if isinstance(self.value, str) else self.value) not in _BLANKS

    def has(self, *keys: str) -> bool:
        return isinstance(self.value, dict) and all(key in self.value for key in keys)

    def each(self) -> list["LooseJson"]:
        """The objects in a list."""
        values = _within_limit(self._as(list, []))
        every = (self._inner(value, f"{self.path}[{n}]") for n, value in enumerate(values))
        return [each for each in every if each._as(dict, {})]

    def pairs(self) -> list[tuple[str, "LooseJson"]]:
        return [(key, self[key]) for key in _within_limit(list(self._as(dict, {})))]

    @property
    def text(self) -> str:
        return str(self._as(str | int | float, "")).replace("\r\n", "\n").strip()

    @property
    def line(self) -> str:
        return plain_name(self.text)

    @property
    def prose(self) -> str:
        """The words of some HTML."""
        marked = _BULLET.sub("- ", _LINE_END.sub("\n", _CELL_END.sub(" ", self.text)))
        plain = html.unescape(_OVERLONG_ENTITY.sub("", _TAG.sub("", marked)))
        return "\n".join(" ".join(line.split()) for line in plain.split("\n") if line.strip())

    @property
    def measure(self) -> float | None:
        if isinstance(self.value, int | float) and not isinstance(self.value, bool):
            return self.value
        if _NUMBER.fullmatch(self.line):
            return float(re.sub("[, ]", "", self.line))
        self._note_unread()
        return None

    @property
    def number(self) -> int:
        return self.number_or(0)

    def number_or(self, blank: int) -> int:
        if (measure := self.measure) is None:
            return blank
        if measure != int(measure):
            self._note_unread()
        return int(measure)

    @property
    def flag(self) -> bool | None:
        return {"true": True, "1": True, "false": False, "0": False}.get(self.line.lower())

    def _inner(self, value: Any, path: str) -> "LooseJson":
        return LooseJson(value, path, self.unread)

    def _as(self, kind: Any, blank: Any) -> Any:
        if self and isinstance(self.value, kind):
            return self.value
        self._note_unread()
        return blank

    def _note_unread(self) -> None:
        if self and self.path not in self.unread:
            self.unread[self.path] = str(self.value)


def _within_limit(values: list[Any]) -> list[Any]:
    if len(values) > LONGEST_LIST:
        message = _("This file has a list of more than %(most)s things, which is the limit.")
        raise Refusal(message % {"most": LONGEST_LIST})
    return values
