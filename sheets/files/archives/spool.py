"""Lists that are held on disk, so that a file of any length is read in the same memory."""

import pickle
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from typing import Generic, TypeVar
from weakref import finalize

from sheets.files.json_text import MEGABYTE

T = TypeVar("T")

_BATCH = MEGABYTE // 4


class Spool(Generic[T]):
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
