"""Keeping control codes off the host's terminal: commands print names that visitors typed."""

import errno
import io
import os
import re
import sys
from pathlib import Path
from typing import TextIO

# Control characters but tab and newline, and the marks that reorder the rest of a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066\u2067]")
# A closed pipe, the same on Windows, and a closed terminal.
_READER_GONE = (errno.EPIPE, errno.EINVAL, errno.EIO)


def harmless(text: str) -> str:
    """Escape control characters as JSON would, so that printed JSON stays valid."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


class Trusted(str):
    """Text with escape codes of our own, and nothing that a visitor typed."""


class Output(io.TextIOWrapper):
    """A stream that escapes control characters, and lets a command finish if its reader leaves."""

    def write(self, text: str) -> int:
        try:
            super().write(text if isinstance(text, Trusted) else harmless(text))
            self.flush()
        except OSError as error:
            if error.errno not in _READER_GONE:
                raise
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
        return len(text)

    def isatty(self) -> bool:
        """Never, so that nothing adds colours, whose codes would be escaped and shown."""
        return False


def guard() -> None:
    sys.stdout, sys.stderr = _guarded(sys.stdout), _guarded(sys.stderr)


def _guarded(stream: TextIO | None) -> Output:
    if stream is None:
        return Output(Path(os.devnull).open("wb"), "utf-8", errors="backslashreplace")
    return Output(stream.buffer, stream.encoding, errors="backslashreplace")
