"""Parsing a campaign's file a record at a time, so that any length is read in the same memory.

Only the outer object, and the lists directly inside it, are taken apart here.
"""

import json
import pickle
import re
from collections.abc import Iterable, Iterator, Mapping
from tempfile import SpooledTemporaryFile
from typing import IO, Any, Generic, TypeVar
from weakref import finalize

from rules.outcomes import Refusal
from sheets.files import json_text as files
from sheets.files.json_text import MEGABYTE

T = TypeVar("T")

_BATCH = MEGABYTE // 4
MOST_KEYS = 100
# No record is shorter, so a list whose records are is not read to its end.
_SHORTEST_RECORD = 20
_RECORDS_ON_TRUST = 10_000
_BLANK = re.compile(r"[ \t\n\r]*")


class DiskList(Generic[T]):
    """A list on disk, which can be iterated many times. It unpickles only what it pickled."""

    def __init__(self, items: Iterable[T]) -> None:
        self._file = SpooledTemporaryFile(_BATCH)  # noqa: SIM115
        finalize(self, self._file.close)
        self._length = 0
        for item in items:
            pickle.dump(item, self._file)
            self._length += 1
        self._file.flush()
        self._end = self._file.tell()

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        for batch in self.batches():
            yield from batch

    def batches(self) -> Iterator[list[T]]:
        """The items, in batches of about equal size in bytes."""
        start = 0
        while start < self._end:
            self._file.seek(start)
            batch = []
            while self._file.tell() < min(start + _BATCH, self._end):
                batch.append(pickle.load(self._file))
            start = self._file.tell()
            yield batch


class Sections(Mapping[str, Any]):
    """The file's outer object. Every value is held on disk, and a list comes as a `DiskList`."""

    def __init__(self) -> None:
        self.lists: dict[str, DiskList[Any]] = {}
        self.others: dict[str, DiskList[Any]] = {}

    def __getitem__(self, name: str) -> Any:
        return self.lists[name] if name in self.lists else next(iter(self.others[name]))

    def __iter__(self) -> Iterator[str]:
        return iter(self.lists | self.others)

    def __len__(self) -> int:
        return len(self.lists | self.others)


def parse_sections(file: IO[bytes], *, any_length: bool) -> Sections:
    """JSON that is a list gives no sections."""
    text, sections = _Text(files.text_of(file), any_length), Sections()
    if text.peek() == "[":
        return sections
    if text.peek() != "{":
        raise files.not_json() if text.peek() else files.empty()
    for count in text.members("{", "}"):
        if text.peek() != '"':
            raise text.fault()
        if count >= MOST_KEYS:
            raise files.too_crowded()
        name = text.value()
        text.take(":")
        if text.peek() == "[":
            sections.lists[name] = DiskList(_records(text))
        else:
            sections.others[name] = DiskList([text.value()])
    if text.peek():
        raise files.damaged_at(*text.place())
    return sections


def _records(text: "_Text") -> Iterator[Any]:
    start = text.taken
    for count in text.members("[", "]"):
        if (count - _RECORDS_ON_TRUST) * _SHORTEST_RECORD > text.taken - start:
            raise files.too_crowded()
        yield text.value()


class _Text:
    """A window that moves along the file."""

    def __init__(self, pieces: Iterator[str], any_length: bool) -> None:
        self._pieces, self._any_length = pieces, any_length
        self._window, self._at = "", 0
        # Where the window begins.
        self._offset, self._line, self._column = 0, 1, 1

    @property
    def taken(self) -> int:
        return self._offset + self._at

    def peek(self) -> str:
        """The next character that is not blank, or "" at the end."""
        while True:
            blank = _BLANK.match(self._window, self._at)
            self._at = blank.end() if blank else self._at
            if self._at < len(self._window) or not self._move_on():
                return self._window[self._at : self._at + 1]

    def take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self.fault()
        self._at += 1

    def members(self, opening: str, closing: str) -> Iterator[int]:
        """Yields before each member of a list or object, for the caller to read it."""
        self.take(opening)
        count = 0
        while self.peek() != closing:
            if count:
                self.take(",")
            yield count
            count += 1
        self.take(closing)

    def value(self) -> Any:
        self.peek()
        try:
            value, end = self._decoded()
        except json.JSONDecodeError as error:
            if not files.stops_short(error):
                raise self._fault_at(error) from None
            end = len(self._window)
        # It may go on in the next piece, even if it seems whole: a number can.
        if len(self._window) - end < _SHORTEST_RECORD:
            tally = files.Tally(any_length=self._any_length)
            while self._move_on() and not tally.reaches_the_end(self._window):
                pass
            try:
                value, end = self._decoded()
            except json.JSONDecodeError as error:
                raise self._fault_at(error) from None
        self._at = end
        return files.cleaned(value)

    def fault(self) -> Refusal:
        """The refusal for an unexpected character at the present place."""
        return self._fault_at(json.JSONDecodeError("", self._window, self._at))

    def _fault_at(self, error: json.JSONDecodeError) -> Refusal:
        self._at = error.pos
        is_the_end = files.stops_short(error) and not self._move_on()
        return files.cut_off() if is_the_end else files.damaged_at(*self.place())

    def _decoded(self) -> tuple[Any, int]:
        try:
            return files.DECODER.raw_decode(self._window, self._at)
        except RecursionError:
            raise files.too_deep() from None

    def _move_on(self) -> bool:
        """Let go of what has been taken, and add the next piece if there is one."""
        if (piece := next(self._pieces, None)) is None:
            return False
        self._line, self._column = self.place()
        self._offset += self._at
        self._window, self._at = self._window[self._at :] + piece, 0
        return True

    def place(self) -> tuple[int, int]:
        lines = self._window.count("\n", 0, self._at)
        column = self._at - self._window.rfind("\n", 0, self._at)
        return self._line + lines, column if lines else self._column + self._at
